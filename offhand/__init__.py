"""All that a skill's author needs."""
