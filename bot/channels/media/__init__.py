"""Voice notes, pictures and documents, turned into text or notes."""
