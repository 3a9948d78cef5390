"""Tasks: making and checking a plan, running its steps, and reviewing what goes wrong."""
