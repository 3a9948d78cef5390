"""The ways in which people reach the bot, and the policy that they share."""
