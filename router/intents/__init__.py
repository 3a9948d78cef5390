"""Intents, and the files that hold them."""
