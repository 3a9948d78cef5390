"""Test a skill through the real router, guard and store, with a scripted model."""

from bot.trial.bot import Bot, Called, Reply
from bot.trial.scripted import call, say

__all__ = ["Bot", "Called", "Reply", "call", "say"]
