"""Households: a scope of its own, with a roster that says who may reach it."""
