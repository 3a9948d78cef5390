"""`offhand init` and `offhand doctor`."""
