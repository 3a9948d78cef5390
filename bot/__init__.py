"""The application: channels, turns, skills, the admin pages, and the wiring that joins them."""
