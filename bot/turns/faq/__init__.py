"""Answering from the operator's FAQ, with no model."""
