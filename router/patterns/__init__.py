"""Whole-message patterns: their syntax, and a matcher whose work is bounded."""
