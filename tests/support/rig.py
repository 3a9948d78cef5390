"""The whole assistant round a skill that a test declares in place, with a scripted model."""

import asyncio
import json

import pytest

from offhand import Skill
from tests.support.model_server import say

LOADED = {}  # What the rig's skill folder offers.


class Rig:
    """`skill` is called desk. Its tools note what they do in `done`."""

    def __init__(self, make_chat, model, skill_folder):
        self.skill = Skill("desk")
        self.model = model
        self.done = []
        self._make_chat = make_chat
        self._skill_folder = skill_folder

    async def start(self, *others, intents=None, **settings):
        LOADED.clear()
        LOADED.update({skill.name: skill for skill in (self.skill, *others)})
        code = "from tests.support.rig import LOADED\nglobals().update(LOADED)"
        folder = self._skill_folder(code, **({"en": intents} if intents else {}))
        usual = {"model_server": self.model, "builtin_skills": "none", "encoder": None}
        # Reflections get a model of their own, so that they take no reply from the script.
        usual |= {"reflector_model": "reflector", "skills": folder}
        self.chat = await self._make_chat(**usual | settings)
        return self.chat

    async def ask(self, *replies, text="go on", **details):
        self.model.script(*replies)
        return await self.chat.say(text, **details)

    @property
    def requests(self):
        return [body for body in self.model.requests if body["model"] != "reflector"]

    @property
    def results(self):
        """The observations in the last request."""
        messages = self.requests[-1]["messages"]
        return [json.loads(message["content"]) for message in messages if message["role"] == "tool"]

    async def listed(self, route, **query):
        return (await self.chat.admin.get(f"/admin/api/{route}", params=query)).json()["items"]

    def add_pay(self, **options):
        """An effect in the outside world."""

        @self.skill.tool(**{"risk": "write"} | options)
        async def pay(ctx, amount: float, to: str = "shop") -> str:
            self.done.append(amount)
            return "paid"

    def add_look(self, result="seen", **options):
        @self.skill.tool(risk="read", **options)
        async def look(ctx, at: str = ""):
            self.done.append(at)
            if isinstance(result, BaseException):
                raise result
            return result

    def add_shelf(self):
        """Changes that "undo" can take back."""

        @self.skill.tool(risk="write", undoable=True)
        async def keep(ctx, item: str) -> str:
            await ctx.storage.put("items", [*await ctx.storage.get("items", []), item])
            return "kept"

        @self.skill.tool(risk="read")
        async def shelf(ctx) -> list[str]:
            return await ctx.storage.get("items", [])

    def add_stall(self, **options):
        """A tool whose first call never ends. Gives the event that says it has begun."""
        begun = asyncio.Event()

        @self.skill.tool(**{"risk": "write"} | options)
        async def stall(ctx) -> str:
            self.done.append(ctx.call_id)
            if not begun.is_set():
                begun.set()
                await asyncio.Event().wait()
            return "through"

        return begun


@pytest.fixture
def rig(make_chat, model_server, skill_folder):
    model_server.respond(lambda body: say({}) if body["model"] == "reflector" else None)
    yield Rig(make_chat, model_server, skill_folder)
    assert not model_server.refused
