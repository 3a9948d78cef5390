"""Tools, and the guard that every call passes."""
