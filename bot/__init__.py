"""The ways in, and the wiring."""
