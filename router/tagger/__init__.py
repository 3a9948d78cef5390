"""Finds an intent's slots in a sentence, having learned them from marked examples."""
