"""The server's own wiring in this process, against the fake Bot API over HTTP."""

import asyncio
from contextlib import AsyncExitStack

import httpx2
import pytest

from bot.assistant import open_assistant
from bot.catalog.catalog import Catalog
from bot.server import running
from bot.settings import load_settings
from bot.telegram import flood, gathering, preview
from bot.telegram.intake import TAP, UPDATE
from memory.outgoing import DELIVER
from tests.support.chat import TOKENS, environment_of, until
from tests.support.model_server import say


class Bot:
    def __init__(self, environment, encoder, api):
        self.environment = environment
        self._encoder, self._api = encoder, api
        self._stack = AsyncExitStack()

    async def start(self):
        settings = load_settings(self.environment)
        opening = open_assistant(settings, Catalog(settings), self._encoder)
        self.assistant = await self._stack.enter_async_context(opening)
        self.store = self.assistant.host.store
        await self.assistant.fitting
        self.app = await self._stack.enter_async_context(running(self.assistant, TOKENS, grace=0))
        return self

    async def stop(self):
        await self._stack.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    def client(self, token=TOKENS.admin):
        return httpx2.AsyncClient(
            transport=httpx2.ASGITransport(self.app),
            base_url="http://offhand.test",
            headers={"Authorization": f"Bearer {token}"},
        )

    async def settle(self, seat):
        """Waits until all that was said in this chat has been dealt with."""
        chat = seat.room.chat["id"]
        scope = f"telegram:{chat}" if chat > 0 else f"telegram-group:{chat}"
        place = f"{chat}/{seat.topic}" if seat.topic else chat
        await until(lambda: not self._api.pending)
        for lane in (UPDATE, TAP, f"turn:{place}", f"{DELIVER}:{place}"):
            async with asyncio.timeout(30):
                while await self.store.lane_depth(scope, lane):
                    await asyncio.sleep(0.01)


@pytest.fixture
async def make_bot(tmp_path, encoder, web_apis, model_server, bot_api, monkeypatch):
    """Ann (101) and Bob (102) are allowed. Unless `paced`, nothing waits for Telegram's flood limits."""
    bots = []

    async def make(*, paced=False, **settings):
        if not paced:
            bot_api.floods.on = False
            for name in ("IN_A_CHAT", "IN_A_GROUP", "IN_ALL"):
                monkeypatch.setattr(flood, name, (1_000, 1))
                monkeypatch.setattr(flood, f"PROVISIONAL_{name}", (1_000, 1))
            monkeypatch.setattr(preview, "EDIT_GAP", 0)
            monkeypatch.setattr(preview, "DRAFT_GAP", 0)
            monkeypatch.setattr(gathering, "QUIET", 0.5)
        usual = {"data_dir": tmp_path / "data", "rate_limit": 0, "allowed_users": "101,102"}
        usual |= {"OPENAI_BASE_URL": model_server.url, "model": "main", "reflector_model": "reflector"}
        usual["builtin_skills"] = "calc,list,reminder"  # Fewer start sooner.
        environment = web_apis.environment | bot_api.environment | environment_of(**usual | settings)
        bots.append(bot := Bot(environment, encoder, bot_api))
        return await bot.start()

    yield make
    for bot in bots:
        await bot.stop()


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
