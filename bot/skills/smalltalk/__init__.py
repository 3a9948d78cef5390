"""Greetings, goodbyes and thanks."""
