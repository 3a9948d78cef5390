"""A bot to try things on, for `offhand eval` and `offhand.testing`."""
