"""What the user asks the bot to remember."""
