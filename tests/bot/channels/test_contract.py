"""What every channel must do. A new channel joins by adding a client to `CLIENTS`."""

import asyncio
import json
import signal
import threading
from contextlib import asynccontextmanager
from functools import partial

import pytest

from bot.app.channels import receiving, server_channels
from bot.app.http import create_app
from bot.channels.http.schemas import api_origin
from bot.channels.terminal.channel import TerminalChannel
from bot.errors import NotFound
from memory.origin import OPERATOR
from memory.outgoing import Outgoing
from memory.store import Put
from tests.support.bot_api_scripts import in_steps
from tests.support.chat import TOKENS, Chat, until
from tests.support.model_server import say
from tests.support.web_chat import Page

SKILL = '''
    from offhand import Context, Skill

    skill = Skill("shop")

    @skill.tool(risk="high")
    async def refund(ctx: Context) -> str:
        """Refund the order."""
        return "Refunded."

    @skill.tool(risk="high", approver="operator")
    async def close(ctx: Context) -> str:
        """Close the account."""
        return "Closed."
'''
INTENTS = """
    intents:
      - {name: shop.refund, patterns: [refund my order]}
      - {name: shop.close, patterns: [close my account]}
      - {name: shop.size, patterns: ["the large one"], reply: Large it is.}
"""


class Bot(Chat):
    """Serves every channel at once."""

    @asynccontextmanager
    async def _working(self):
        assistant, self.keys = self.assistant, asyncio.Queue()
        terminal = partial(TerminalChannel, assistant.host, assistant.inbox, assistant.approvals)
        channels = [*server_channels(assistant), terminal("ann", lambda prompt: self.keys.get())]
        self.channels = {channel.name: channel for channel in channels}
        async with assistant.working(channels, grace=0), receiving(channels) as started:
            await started
            yield create_app(assistant, TOKENS, channels)


class InTelegram:
    open_to_strangers = True

    def __init__(self, bot, bot_api, capsys):
        self.channel, self._seat = bot.channels["telegram"], bot_api.person(101, "Ann")
        self.origin = self.channel.access.private_chat("101")
        self._files = bot_api.files

    async def say(self, text):
        self._seat.say(text)

    async def hear(self, words):
        self._last = await self._seat.hear(words)

    async def answer(self, approve):
        await self._seat.tap(self._last, "Approve" if approve else "Deny")

    async def undo(self):
        await self._seat.tap(self._last, "Undo")

    async def choose(self, number):
        await self._seat.tap(self._last, self._last["reply_markup"]["inline_keyboard"][number - 1][0]["text"])

    async def stop(self):
        self._seat.say("/stop")

    async def export(self):
        document = (await self._seat.ask("/memory export"))["document"]
        return self._files[document["file_id"]].decode()


class OverHttp:
    open_to_strangers = False

    def __init__(self, bot, bot_api, capsys):
        self.channel, self._api = bot.channels["api"], bot.api
        self.origin = api_origin(bot.assistant.host.settings, "ann")
        self._id = None

    async def say(self, text):
        sent = await self._api.post("/v1/messages", json={"user_id": "ann", "text": text, "wait": 0})
        self._id = sent.json()["id"]

    async def hear(self, words):
        async def heard():
            items = (await self._api.get("/v1/outbox", params={"user_id": "ann"})).json()["items"]
            results = [(await self._api.get(f"/v1/messages/{self._id}")).json()] if self._id else []
            return [one for one in items + results if words in (one.get("text") or one.get("reply") or "")]

        [self._last] = await until(heard)

    async def answer(self, approve):
        path = f"/v1/approvals/{self._last['approval']['id']}"
        await self._api.post(path, json={"user_id": "ann", "approve": approve})

    async def undo(self):
        await self.say("/undo")

    async def choose(self, number):
        await self.say(self._last["choices"][number - 1])

    async def stop(self):
        await self._api.post(f"/v1/messages/{self._id}/cancel")

    async def export(self):
        await self.say("/memory export")
        await self.hear('"collections"')
        return self._last["reply"]


class AtTheTerminal:
    open_to_strangers = False

    def __init__(self, bot, bot_api, capsys):
        self.channel, self._keys, self._capsys = bot.channels["terminal:ann"], bot.keys, capsys
        self.origin, self._screen = self.channel.origin, ""

    async def say(self, text):
        self._keys.put_nowait(text)

    async def hear(self, words):
        def shown():
            self._screen += self._capsys.readouterr().out
            return words in self._screen

        await until(shown)
        self._screen = self._screen.partition(words)[2]

    async def answer(self, approve):
        await self.say("y" if approve else "n")

    async def undo(self):
        await self.say("/undo")

    async def choose(self, number):
        await self.say(str(number))

    async def stop(self):
        signal.raise_signal(signal.SIGINT)

    async def export(self):
        await self.say("/memory export")
        await self.hear('{"scope"')
        return '{"scope"' + self._screen.partition("\n}}\n")[0] + "}}"


class InTheWebChat:
    open_to_strangers = False  # A site's server vouches for each user.

    def __init__(self, bot, bot_api, capsys):
        self.channel, self._page = bot.channels["web"], Page(bot, "ann")
        self.origin = self.channel.access.origin("web", "ann")
        self.say, self.hear = self._page.say, self._page.hear

    async def answer(self, approve):
        await self._page.tap("approve" if approve else "deny")

    async def undo(self):
        await self._page.tap("undo")

    async def choose(self, number):
        await self._page.tap(f"choice:{number}")

    async def stop(self):
        await self._page.call("POST", "/stop")

    async def export(self):
        await self.say("/memory export")
        assert (await self.hear(""))["file"]
        return (await self._page.call("GET", "/export")).text


CLIENTS = [InTelegram, OverHttp, AtTheTerminal, InTheWebChat]


@pytest.fixture
async def bot(make_chat, model_server, bot_api, skill_folder):
    settings = {"allowed_users": 101, "operators": 900, "builtin_skills": "list", "encoder": None}
    settings["web_chat"] = "signed"
    skills = skill_folder(SKILL, en=INTENTS)
    return await make_chat(
        kind=Bot, model_server=model_server, skills=skills, **bot_api.environment, **settings
    )


@pytest.fixture(params=CLIENTS)
def user(request, bot, bot_api, capsys):
    return request.param(bot, bot_api, capsys)


async def test_a_change_is_confirmed_and_can_be_undone(user):
    await user.say("add milk to my shopping list")
    await user.hear("Added milk")
    await user.undo()
    await user.hear("Undone")
    await user.say("show my shopping list")
    await user.hear("empty")


@pytest.mark.parametrize(("approve", "effects"), [(True, ["ok"]), (False, [])])
async def test_an_approval_is_asked_and_answered(bot, user, approve, effects):
    await user.say("refund my order")
    await user.hear("Shop refund")
    await user.answer(approve)
    await user.hear("Refunded." if approve else "not approved")
    audit = (await bot.admin.get("/admin/api/audit")).json()["items"]
    assert [item["status"] for item in audit if item["status"] == "ok"] == effects


async def test_a_typed_yes_or_no_answers_the_askers_approval(user, model_server):
    for answer, outcome in [("nope", "not approved"), ("👍", "Refunded.")]:
        await user.say("refund my order")
        await user.hear("Shop refund")
        await user.say(answer)
        await user.hear(outcome)
    assert model_server.requests == []


async def test_a_yes_over_http_counts_once_and_only_for_the_senders_own_last_request(bot, model_server):
    async def send(text, user="ann", **fields):
        return (await bot.api.post("/v1/messages", json={"user_id": user, "text": text} | fields)).json()

    model_server.respond(lambda body: say("Hm?"))
    idle = await send("yes", message_id="early")
    first = await send("refund my order")
    for other in (await send("yes", "bob"), await send("yes", chat_id="other")):
        assert other["id"] != first["id"]
    assert await send("yes", message_id="early") == idle
    answers = await asyncio.gather(*(send("yes", message_id="yes") for _ in range(3)))
    assert [(answer["id"], answer["reply"]) for answer in answers] == [(first["id"], "Refunded.")] * 3

    second = await send("refund my order")
    assert await send("yes", message_id="yes") == answers[0]
    operators = await send("close my account")
    await send("yes")
    for waiting in (second, operators):
        assert (await bot.api.get(f"/v1/messages/{waiting['id']}")).json()["status"] == "waiting_approval"


async def test_a_message_of_the_bots_own_arrives_and_its_choice_is_the_next_message(bot, user):
    asking = Outgoing(origin=user.origin, text="Which size?", choices=["the small one", "the large one"])
    await bot.store.commit(user.origin.scope, [asking.enqueue()])
    await user.hear("Which size?")
    await user.choose(2)
    await user.hear("Large it is.")


async def test_an_export_arrives_whole_and_the_store_keeps_no_copy(bot, user):
    await bot.store.commit(user.origin.scope, [Put("diary", "today", {"text": "saw a quokka"})])
    assert json.loads(await user.export())["collections"]["diary"] == {"today": {"text": "saw a quokka"}}
    # The files also show what was written and then deleted, such as a job.
    written = b"".join(path.read_bytes() for path in bot.assistant.host.settings.data_dir.glob("*.db*"))
    assert b"quokka" in written and b"collections" not in written


async def test_an_erasure_waits_for_the_export_before_it(bot, bot_api):
    ann = bot_api.person(101, "Ann")
    await ann.ask("add quinces to my shopping list", "Added")
    bot_api.fail("sendDocument", retry_after=1)
    ann.say("/memory export")
    ann.say("/forget everything now")
    await ann.hear("erased")
    [export] = bot_api.files.values()
    assert b"quinces" in export


async def test_a_running_turn_is_stopped(user, model_server):
    model_server.respond(lambda body: in_steps("Once", threading.Event()))
    await user.say("Recite the whole saga")
    await until(lambda: model_server.requests)
    await user.stop()
    await user.hear("Stopped.")


async def test_the_operators_hear_of_what_waits_for_them_in_any_channel(user, bot_api):
    operator = bot_api.person(900, "Olga")
    await user.say("close my account")
    await operator.tap(await operator.hear("Shop close"), "Approve")
    await user.hear("Closed.")


async def test_only_a_channel_that_strangers_can_reach_keeps_them_out_and_invites(user):
    access, stranger = user.channel.access, user.origin.model_copy(update={"speaker": "666"})
    assert await access.serves(user.origin)
    assert await access.serves(stranger) != user.open_to_strangers
    assert all(OPERATOR in chat.roles for chat in await access.operator_chats())
    if user.open_to_strangers:
        await access.redeem((await access.invite()).rpartition("=")[2], "666", "Eve")
        assert await access.serves(stranger)
    else:
        with pytest.raises(NotFound, match="no invitations"):
            await access.invite()
