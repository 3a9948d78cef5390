"""Slash commands. They work the same in every channel, and need no model."""
