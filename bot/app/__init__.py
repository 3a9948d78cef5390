"""The wiring: the assistant, the server and the worker."""
