"""The server's own wiring in this process, against the fake Bot API over HTTP."""

import asyncio
from contextlib import asynccontextmanager
from functools import partial

import pytest

from bot.app.channels import receiving, server_channels
from bot.app.http import create_app
from bot.channels.telegram import flood, multipart, preview
from bot.channels.telegram.chats import TAP, UPDATE
from memory.outgoing import DELIVER
from tests.support.chat import TOKENS, Chat, until
from tests.support.model_server import say


class Bot(Chat):
    def __init__(self, bot_api, *details):
        super().__init__(*details)
        self._bot_api = bot_api

    @asynccontextmanager
    async def _working(self):
        self.channels = server_channels(self.assistant)
        async with self.assistant.working(self.channels, grace=0), receiving(self.channels) as started:
            await started
            yield create_app(self.assistant, TOKENS, self.channels)

    async def settle(self, seat):
        """Waits until all that was said in this chat has been dealt with."""
        chat = seat.room.chat["id"]
        scope = f"telegram:{chat}" if chat > 0 else f"telegram-group:{chat}"
        place = f"{chat}/{seat.topic}" if seat.topic else chat
        await until(lambda: not self._bot_api.pending)
        for lane in (UPDATE, TAP, f"turn:{place}", f"{DELIVER}:{place}"):
            async with asyncio.timeout(30):
                while await self.store.lane_depth(scope, lane):
                    await asyncio.sleep(0.01)


@pytest.fixture
async def make_bot(make_chat, tmp_path, model_server, bot_api, monkeypatch):
    """Ann (101) and Bob (102) are allowed. Unless `paced`, nothing waits for Telegram's flood limits."""

    async def make(*, paced=False, **settings):
        if not paced:
            bot_api.floods.on = False
            for name in ("IN_A_CHAT", "IN_A_GROUP", "IN_ALL"):
                monkeypatch.setattr(flood, name, (1_000, 1))
                monkeypatch.setattr(flood, f"PROVISIONAL_{name}", (1_000, 1))
            monkeypatch.setattr(flood, "ACTIVITY_IN_A_CHAT", (1_000, 1))
            monkeypatch.setattr(preview, "EDIT_GAP", 0)
            monkeypatch.setattr(preview, "DRAFT_GAP", 0)
            monkeypatch.setattr(multipart, "QUIET", 0.5)
        usual = {"data_dir": tmp_path / "data", "allowed_users": "101,102", "reflector_model": "reflector"}
        settings = bot_api.environment | usual | settings
        return await make_chat(model_server=model_server, kind=partial(Bot, bot_api), **settings)

    return make


@pytest.fixture
async def bot(make_bot):
    return await make_bot()


@pytest.fixture
def model(model_server):
    """Reflections find nothing, and stay out of the script. `model.asked()` gives the other requests."""
    model_server.respond(lambda body: say({"facts": []}) if body["model"] == "reflector" else None)
    model_server.asked = lambda: [body for body in model_server.requests if body["model"] != "reflector"]
    return model_server


@pytest.fixture
def ann(bot_api):
    return bot_api.person(101, "Ann")


@pytest.fixture
def bob(bot_api):
    return bot_api.person(102, "Bob")


@pytest.fixture
def eve(bot_api):
    return bot_api.person(666, "Eve")
