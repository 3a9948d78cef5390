"""The steps from a message to a decision."""
