"""The learned stage: what a fit makes of the examples, and how it reads a message with that."""
