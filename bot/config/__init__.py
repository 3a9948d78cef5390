"""Settings, secrets, and keeping keys out of logs and data."""
