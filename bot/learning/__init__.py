"""The router learns from use. docs/learning.md gives the rules."""
