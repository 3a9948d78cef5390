"""A server is slow to start and Telegram's limits are slow to obey, so a test's scenes run side by side.

A scene is a coroutine function in a module of `scenes/`. It keeps to chats and phrases of its own.
"""

import asyncio
import inspect
import itertools

from tests.support.model_server import say

DESK = '''
    import asyncio
    from pathlib import Path
    from offhand import Context, Skill

    skill = Skill("desk")

    @skill.tool(risk="read")
    async def look_up(ctx: Context, shelf: str) -> str:
        """Look something up."""
        while not Path(__file__).with_name(shelf).exists():
            await asyncio.sleep(0.05)
        return "found"

    @skill.tool(risk="high")
    async def wipe(ctx: Context) -> str:
        """Wipe the desk."""
        return "Wiped."
'''
INTENTS = "intents: [{name: desk.wipe, patterns: [wipe the desk]}]"
ALLOWED = range(101, 200)


class Stage:
    def __init__(self, model, skill_folder, telegram, subtests):
        self.model, self.telegram, self._subtests = model, telegram, subtests
        self.server = self.owner = self.callbacks = self.openai = None
        self._desk = skill_folder(DESK, en=INTENTS)
        self._cues = {}
        self._allowed, self._others = iter(ALLOWED), itertools.count(600)
        self.settings = {
            "model_server": model,
            "bot_api": telegram,
            "skills": self._desk,
            "allowed_users": ",".join(map(str, ALLOWED)),
            "reflector_model": "reflector",
        }
        model.respond(self._reply)

    def cue(self, phrase, *replies):
        """The model's replies to requests whose last user message holds the phrase. Others get "Noted."."""
        self._cues[phrase] = list(replies)

    def asked(self, phrase, model="main"):
        """The requests whose last user message holds the phrase."""
        return [body for body in self.model.requests if body["model"] == model and phrase in last_words(body)]

    def find(self, shelf):
        """Lets `desk_look_up` end."""
        (self._desk / shelf).touch()

    def person(self, name="Ann", language="en"):
        return self.telegram.person(next(self._allowed), name, language)

    def stranger(self, name):
        return self.telegram.person(next(self._others), name)

    async def group(self, added_by, forum=False):
        """The seat of the person who added the bot to a new group."""
        room = self.telegram.group(-next(self._others) - (10**12 if forum else 0), forum)
        await (seat := added_by.inside(room)).bring_bot()
        return seat

    async def effects(self, scope):
        audit = await self.server.admin.get("/admin/api/audit", params={"scope": scope})
        return [effect["tool"] for effect in audit.json()["items"] if effect["status"] == "ok"]

    async def play(self, module, staged_429s=0):
        """Every scene runs to its end, and is reported under its own name."""
        scenes = {
            name: scene
            for name, scene in inspect.getmembers(module, inspect.iscoroutinefunction)
            if scene.__module__ == module.__name__ and not name.startswith("_")
        }
        assert scenes
        ends = await asyncio.gather(*(scene(self) for scene in scenes.values()), return_exceptions=True)
        for name, end in zip(scenes, ends, strict=True):
            with self._subtests.test(name):
                if end:
                    raise end
        assert [status for _, status in self.telegram.refused].count(429) == staged_429s
        assert (await self.server.admin.get("/admin/api/jobs")).json()["items"] == []

    def _reply(self, body):
        if body["model"] == "reflector":
            return say({"facts": []})
        waiting = (left for phrase, left in list(self._cues.items()) if left and phrase in last_words(body))
        return next(waiting, [say("Noted.")]).pop(0)


def last_words(body):
    """Without the memories, which may quote an earlier message."""
    said = [str(message["content"]) for message in body["messages"] if message["role"] == "user"]
    return said[-1].rpartition("</context>")[2]
