"""A pytest plugin: the whole assistant in this process, with the real store, encoder and router."""

import asyncio
from contextlib import AsyncExitStack
from textwrap import dedent

import httpx2
import pytest

from bot.app.assistant import open_assistant
from bot.app.channels import server_channels
from bot.app.http import create_app
from bot.app.http_auth import Tokens
from bot.channels.base import Channel
from bot.config.settings import load_settings
from bot.skills.catalog import Catalog
from bot.turns.record import Incoming
from memory.ids import public_id
from memory.origin import Origin

TOKENS = Tokens(api="test-api-key", admin="test-admin-token")
PATIENCE = 30


async def until(check, seconds=PATIENCE):
    """The first true result of `check`, which may be async."""
    async with asyncio.timeout(seconds):
        while True:
            result = check()
            if result := await result if asyncio.iscoroutine(result) else result:
                return result
            await asyncio.sleep(0.02)


class Chat(Channel):
    """A channel of its own, so it sees all that the bot sends."""

    name = "test"

    def __init__(self, environment, encoder):
        self.environment = environment
        self.sent = []
        self._encoder = encoder
        self._stack = AsyncExitStack()

    async def start(self):
        settings = load_settings(self.environment)
        opening = open_assistant(settings, Catalog(settings), self._encoder)
        self.assistant = await self._stack.enter_async_context(opening)
        self.store = self.assistant.host.store
        await self.assistant.fitting
        self._app = await self._stack.enter_async_context(self._working())

    def _working(self):
        """Runs the jobs. It may give the application for HTTP."""
        return self.assistant.working([self, *server_channels(self.assistant)], grace=0)

    async def stop(self):
        await self._stack.aclose()

    async def restart(self, downtime=0):
        await self.stop()
        await asyncio.sleep(downtime)
        await self.start()

    async def deliver(self, outgoing, job):
        self.sent.append(outgoing)

    def origin(self, user="ann", chat="main", roles=(), group=None):
        """With `group`, the users who name it share a scope."""
        scope = f"test-group:{group}" if group else f"test:{user}"
        return Origin(
            scope=scope,
            chat=chat,
            channel=self.name,
            speaker=user,
            speaker_name=user,
            roles=roles,
            group=bool(group),
        )

    async def send(self, text, *, timezone=None, context=None, quoted="", **who):
        message = Incoming(
            origin=self.origin(**who), text=text, timezone=timezone, context=context or {}, quoted=quoted
        )
        return await self.assistant.inbox.submit(message)

    async def wait(self, turn):
        turn = await self.assistant.inbox.wait(await self.assistant.inbox.find(turn.id), PATIENCE)
        assert turn.status != "pending"
        return turn

    async def say(self, text, **details):
        return await self.wait(await self.send(text, **details))

    async def approve(self, turn, approve=True, **who):
        identifier = public_id(turn.origin.scope, turn.approval)
        return await self.wait(await self.assistant.approvals.answer(identifier, approve, self.origin(**who)))

    async def notices(self, count):
        """Waits for this many messages that the bot sent by itself, and gives all of them."""

        def unprompted():
            return [outgoing for outgoing in self.sent if outgoing.kind != "reply"]

        await until(lambda: len(unprompted()) >= count)
        return unprompted()

    def client(self, token=None):
        self._app = self._app or create_app(self.assistant, TOKENS)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        transport = httpx2.ASGITransport(self._app)
        return httpx2.AsyncClient(transport=transport, base_url="http://offhand.test", headers=headers)

    @property
    def api(self):
        return self.client(TOKENS.api)

    @property
    def admin(self):
        return self.client(TOKENS.admin)


def environment_of(**settings):
    """`rate_limit=0` is OFFHAND_RATE_LIMIT=0. A name in capitals stands as it is."""
    named = {name if name.isupper() else f"OFFHAND_{name.upper()}": value for name, value in settings.items()}
    return {name: str(value) for name, value in named.items() if value is not None}


@pytest.fixture
async def make_chat(tmp_path, encoder, web_apis):
    """Outside services are always the loopback ones. `model_server=` connects that model."""
    chats = []

    async def make(*, model_server=None, encoder=encoder, kind=Chat, **settings):
        usual = {"data_dir": tmp_path / f"data{len(chats)}", "rate_limit": 0, "spot_check_share": 0}
        if model_server:
            usual |= {"OPENAI_BASE_URL": model_server.url, "model": "main"}
        chats.append(chat := kind(web_apis.environment | environment_of(**usual | settings), encoder))
        await chat.start()
        return chat

    yield make
    for chat in chats:
        await chat.stop()


@pytest.fixture
async def chat(make_chat):
    """The built-in skills, and no model."""
    return await make_chat()


@pytest.fixture
def skill_folder(tmp_path):
    """Writes a skill folder from its files' texts, and gives its path."""

    def write(code=None, name="custom", **files):
        folder = tmp_path / name
        folder.mkdir()
        if code:
            (folder / "skill.py").write_text(dedent(code))
        for language, text in files.items():
            (folder / f"{language}.yaml").write_text(dedent(text))
        return folder

    return write
