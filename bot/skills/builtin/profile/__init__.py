"""The user's name, job, city and time zone."""
