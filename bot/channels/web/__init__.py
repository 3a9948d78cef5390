"""The web chat: a page of its own, and a widget for other sites."""
