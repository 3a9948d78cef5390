"""Events and birthdays, kept here or in a connected calendar."""
