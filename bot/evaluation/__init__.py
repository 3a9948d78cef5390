"""`offhand eval`: measuring an operator's own bot with their own model."""
