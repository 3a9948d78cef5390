"""The fake keeps Telegram's rules, or the other tests would show nothing."""

import asyncio
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx2
import pytest

from tests.support.bot_api import TOKEN
from tests.support.chat import until


@pytest.fixture
async def post(bot_api):
    async with httpx2.AsyncClient(base_url=f"{bot_api.url}/bot{TOKEN}", trust_env=False) as client:

        async def post(method, **params):
            return (await client.post(f"/{method}", json=params)).json()

        post.client = client
        yield post


async def test_an_offset_confirms_for_good_and_a_batch_holds_100(post, ann):
    for number in range(101):
        ann.say(str(number))
    first = (await post("getUpdates"))["result"]
    assert len(first) == 100
    assert (await post("getUpdates"))["result"] == first
    await post("getUpdates", offset=first[-1]["update_id"] + 1)
    assert [one["message"]["text"] for one in (await post("getUpdates"))["result"]] == ["100"]


async def test_reactions_need_opting_in_and_the_choice_is_kept(post, ann, bot_api):
    message = ann.say("hi")
    ann.react(message, "👍")
    await post("getUpdates", allowed_updates=["message_reaction"])
    await post("getUpdates")
    ann.say("unwanted")
    ann.react(message, "👍")
    assert [list(one)[1] for one in bot_api.pending] == ["message", "message_reaction"]


async def test_conflicts(post, bot_api):
    first = asyncio.create_task(post("getUpdates", timeout=20))
    await until(lambda: bot_api._poller)
    assert (await post("getUpdates"))["ok"]
    assert (await first)["error_code"] == 409
    await post("setWebhook", url=f"{bot_api.url}/hook")
    assert "webhook is active" in (await post("getUpdates"))["description"]


def bold(offset, length, **more):
    return [{"type": "bold", "offset": offset, "length": length} | more]


@pytest.mark.parametrize(
    ("params", "cause"),
    [
        ({"text": " \n"}, "empty"),
        ({"text": "😀" * 2049}, "too long"),
        ({"text": "ab", "entities": bold(1, 2)}, "outside"),
        ({"text": "😀", "entities": bold(0, 1)}, "UTF-16 symbol"),
        ({"text": "a", "entities": bold(0, 1, type="text_link", url="notes.md")}, "Wrong HTTP URL"),
        ({"reply_markup": {"inline_keyboard": [[{"text": "a", "callback_data": "é" * 33}]]}}, "BUTTON_DATA"),
        ({"message_thread_id": 1}, "thread not found"),
        ({"chat_id": 5}, "chat not found"),
        ({"reply_parameters": {"message_id": 9}}, "not found"),
    ],
)
async def test_bad_messages(post, ann, params, cause):
    answer = await post("sendMessage", **{"chat_id": ann.id, "text": "hi"} | params)
    assert (answer["error_code"], ann.seen) == (400, [])
    assert cause in answer["description"]


async def test_edits_drafts_and_queries(post, ann, bot_api):
    many = [bold(place, 1)[0] for place in range(120)]
    sent = (await post("sendMessage", chat_id=ann.id, text="!" * 4096, entities=many))["result"]
    assert len(sent["entities"]) == 100
    edit = {"chat_id": ann.id, "message_id": sent["message_id"], "text": "new"}
    assert (await post("editMessageText", **edit))["ok"]
    assert "not modified" in (await post("editMessageText", **edit))["description"]
    assert (await post("sendMessageDraft", chat_id=ann.id, draft_id=1))["result"] is True
    assert not (await post("sendMessageDraft", chat_id=ann.id, draft_id=0))["ok"]
    bot_api.group(-5)
    assert "PEER_INVALID" in (await post("sendMessageDraft", chat_id=-5, draft_id=1))["description"]
    assert "too old" in (await post("answerCallbackQuery", callback_query_id="1"))["description"]
    assert (await post("sendPigeon"))["error_code"] == 404
    assert ann.texts == ["new"]


async def test_blocks_migration_and_floods(post, ann, bob, bot_api):
    bob.block_bot()
    assert (await post("sendMessage", chat_id=bob.id, text="hi"))["error_code"] == 403
    bot_api.migrate(ann.inside(bot_api.group(-5)), -(10**12) - 5)
    moved = await post("sendMessage", chat_id=-5, text="hi")
    assert moved["parameters"] == {"migrate_to_chat_id": -(10**12) - 5}
    answers = [await post("sendMessage", chat_id=ann.id, text="hi") for _ in range(16)]
    assert [answer["ok"] for answer in answers] == [True] * 15 + [False]
    assert answers[-1]["parameters"]["retry_after"] > 0


async def test_files_and_faults(post, ann, bot_api):
    small, large = bot_api.file(b"words"), bot_api.file(bytes(20 * 2**20 + 1))
    path = (await post("getFile", file_id=small["file_id"]))["result"]["file_path"]
    assert (await post.client.get(f"{bot_api.url}/file/bot{TOKEN}/{path}")).content == b"words"
    assert "too big" in (await post("getFile", file_id=large["file_id"]))["description"]
    assert (await post.client.get(f"{bot_api.url}/bot1:wrong/getMe")).status_code == 401
    bot_api.fail("sendMessage")
    with pytest.raises(httpx2.TransportError):
        await post("sendMessage", chat_id=ann.id, text="landed")
    bot_api.fail("sendMessage", retry_after=30)
    assert [(await post("sendMessage", chat_id=ann.id, text="hi"))["error_code"] for _ in "12"] == [429, 429]
    assert ann.texts == ["landed"]


async def test_a_webhook_gets_its_secret_and_a_failed_update_again(post, ann, bot_api):
    secrets = []

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            secrets.append(self.headers["X-Telegram-Bot-Api-Secret-Token"])
            self.send_response(500 if len(secrets) == 1 else 200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Hook) as hook:
        threading.Thread(target=hook.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{hook.server_port}/"
        assert not (await post("setWebhook", url=url, secret_token="no spaces"))["ok"]
        await post("setWebhook", url=url, secret_token="s3cret")
        ann.say("hi")
        await until(lambda: not bot_api.pending)
        hook.shutdown()
    assert secrets == ["s3cret", "s3cret"]
