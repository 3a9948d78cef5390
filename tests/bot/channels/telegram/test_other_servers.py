"""Bot API servers that are older, simpler or stricter than Telegram's."""

import threading

import pytest

from bot.channels.telegram import preview
from tests.support.bot_api_methods import Methods
from tests.support.bot_api_scripts import in_steps
from tests.support.chat import until
from tests.support.model_server import say

COMMON = {"getMe", "getUpdates", "sendMessage", "sendChatAction"}


@pytest.mark.parametrize("stub", [(404, b"no such page"), (200, b'{"ok": true, "result": true}')])
async def test_replies_arrive_with_only_the_common_methods(make_bot, bot_api, model, ann, stub, monkeypatch):
    monkeypatch.setattr(preview, "TYPING_LASTS", 0.1)
    bot_api.stubs = dict.fromkeys(vars(Methods).keys() - COMMON, stub)
    await make_bot()
    group, gate = ann.inside(bot_api.group(-5)), threading.Event()
    model.script(*[in_steps("One", gate, " two.")] * 2)
    ann.say("Count for me")
    group.say("@offhand_test_bot count for us")
    await until(lambda: group.seen and bot_api.called("sendMessageDraft", stub[0]))
    if stub[0] == 404:
        await until(lambda: len(ann.room.actions) > 2)
    gate.set()
    for seat in (ann, group):
        await seat.hear("One two.")
    await ann.ask("/memory export", "would not take the file")
    await ann.ask(document=bot_api.file(b"Hello.", file_name="a.txt"), words="could not read that")


async def test_a_sent_message_that_cannot_be_read_back_is_not_sent_again(bot, bot_api, ann):
    group = ann.inside(bot_api.group(-5))
    group.say("@offhand_test_bot 2+2", poll={"from": "a later Bot API"})  # The reply quotes it.
    await group.hear("4")
    await bot.settle(group)
    assert len(group.seen) == 1


async def test_a_file_that_is_too_large_holds_up_nothing(bot, bot_api, ann):
    bot_api.fail("sendDocument", 413, "Request Entity Too Large", times=100)
    await ann.ask("/memory export", "would not take the file")
    assert bot_api.refused == [("sendDocument", 413)]


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_the_bot_is_served_through_a_proxy(make_bot, ann, model, proxy, monkeypatch, scheme):
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://{proxy.address}")
    await make_bot(encoder=None)
    model.script(say("Through the tunnel."))
    await ann.ask("which way did you come?", "Through the tunnel.")
    assert proxy.reached == proxy.ports
