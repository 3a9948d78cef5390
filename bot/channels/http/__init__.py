"""The HTTP API, and its OpenAI-compatible routes."""
