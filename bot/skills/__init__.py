"""Skills and intents files: what they are, and how they are loaded."""
