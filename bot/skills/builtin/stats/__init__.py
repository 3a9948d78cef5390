"""The user's own usage."""
