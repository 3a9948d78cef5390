"""A message from its arrival to its reply."""
