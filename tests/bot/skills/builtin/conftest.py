from zoneinfo import ZoneInfo

import pytest

from agent.tools.context import Caller, Context
from agent.tools.invoke import run_function
from bot.config.settings import load_settings
from bot.skills.catalog import Catalog
from memory.batch import Batch
from memory.profile import load_profile
from router import Router
from router.cache import fit_cached


class User:
    """Talks to the bot, or calls its tools with the arguments that a model would give."""

    def __init__(self, chat):
        self.chat = chat

    async def ask(self, text, **details):
        turn = await self.chat.say(text, **details)
        assert turn.path in ("pattern", "embedding"), turn.reply
        return turn.reply

    async def context(self, skill, zone=None, language="en", **who):
        origin, host = self.chat.origin(**who), self.chat.assistant.host
        profile = await load_profile(host.store, origin)
        caller = Caller(origin, "", profile, language, ZoneInfo(zone) if zone else profile.zone)
        batch = Batch(host.store, origin.scope)
        return Context(host, caller, skill, batch, "call", False), batch

    async def call(self, name, arguments, **details):
        tool = self.chat.assistant.host.catalog.tools[name]
        ctx, batch = await self.context(tool.skill, **details)
        result = await run_function(tool.function, ctx, **tool.parameters.validate(arguments))
        await self.chat.store.commit(batch.scope, batch.operations())
        return result


@pytest.fixture
async def user(make_chat):
    """Patterns need no encoder, and starting without one is quick."""
    return User(await make_chat(encoder=None))


@pytest.fixture
async def user_with_encoder(chat):
    return User(chat)


@pytest.fixture(scope="session")
def router(encoder):
    """Decides as a bot with all the built-in skills does."""
    catalog = Catalog(load_settings({}))
    fitted = Router(catalog.intents, catalog.background)
    fit_cached(fitted, encoder)
    return lambda text, situation: fitted.decide(text, encoder, situation)
