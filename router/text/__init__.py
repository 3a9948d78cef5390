"""From what was typed to the words that count."""
