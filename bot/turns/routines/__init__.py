"""Reading a routine from a message, and answering its firings."""
