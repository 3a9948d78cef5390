"""Tools that belong to the bot itself rather than to a skill."""
