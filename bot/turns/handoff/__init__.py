"""Passing a chat to a person: the request, and the time while an operator has the chat."""
