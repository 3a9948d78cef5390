"""Requests that run by themselves, at a time or on a schedule."""
