"""Test a skill through the real router, guard and store, with a scripted model."""

from bot.testing.bot import Bot, Called, Reply
from bot.testing.scripted_model import call, say

__all__ = ["Bot", "Called", "Reply", "call", "say"]
