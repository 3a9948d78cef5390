"""Test a skill through the real router, guard and store, with a scripted model."""

from offhand import _name_clash

# First, since a clash would break the imports below.
_name_clash.check(with_bot=True)

from bot.testing.bot import Bot, Called, Reply  # noqa: E402
from bot.testing.scripted_model import call, say  # noqa: E402

__all__ = ["Bot", "Called", "Reply", "call", "say"]
