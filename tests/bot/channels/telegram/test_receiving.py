import logging

import pytest

from bot.channels.telegram import polling
from bot.channels.telegram.webhook import HEADER
from bot.config.environment import SetupError
from memory.store import Unavailable
from tests.support.bot_api import TOKEN
from tests.support.chat import until
from tests.support.server import free_port


async def test_a_repeated_update_is_one_turn_and_one_sent_during_a_restart_is_answered(bot, bot_api, ann):
    await ann.ask("add milk to my shopping list")
    await bot.settle(ann)
    first = ann.update
    await bot.stop()
    bot_api.repeat(first)
    ann.say("show my shopping list")
    await bot.start()
    assert (await ann.hear())["text"].count("milk") == 1
    await bot.settle(ann)
    assert len(ann.seen) == 2


async def test_a_new_bot_may_use_the_old_ones_numbers(make_bot, bot_api, ann, monkeypatch):
    bot = await make_bot()
    await ann.ask("1+1", "2")
    old = ann.update
    await bot.settle(ann)
    await bot.stop()
    monkeypatch.setattr("tests.support.bot_api.TOKEN", token := "4343:another-made-up-token")
    await make_bot(TELEGRAM_BOT_TOKEN=token)
    bot_api.repeat(old | {"message": old["message"] | {"text": "3+3"}})
    await ann.hear("6")


async def test_nothing_is_confirmed_until_it_is_stored(bot, bot_api, ann, monkeypatch, caplog):
    async def full(*args, **kwargs):
        raise Unavailable("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(bot.store, "commit", full)
        ann.say("2+2")
        await until(lambda: caplog.text.count("the disk is full") > 1)
        assert bot_api.pending == [ann.update]
    await ann.hear("4")


async def test_an_update_that_cannot_be_read_holds_up_nothing(bot, bot_api, ann):
    bot_api.push("message", {"chat": ann.room.chat})
    bot_api.push("message", "nonsense")
    assert "can't read that" in (await ann.ask(poll={"from": "a later Bot API"}))["text"]
    rich = {"blocks": [{"type": "not-invented-yet", "text": ["2+", {"type": "bold", "text": "3"}]}]}
    assert "5" in (await ann.ask(rich_message=rich))["text"]


async def test_one_process_polls_and_another_takes_over(make_bot, bot_api, ann, monkeypatch):
    monkeypatch.setattr(polling, "LEASE", 3)
    first, _ = await make_bot(), await make_bot()
    await ann.ask("1+1", "2")
    assert (bot_api.refused, len(bot_api.called("deleteWebhook"))) == ([], 1)
    await first.stop()
    await ann.ask("2+2", "4")


async def test_an_outage_stops_no_start_and_shows_no_token(make_bot, bot_api, ann, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    for method in ("getMe", "getUpdates", "sendMessage"):
        bot_api.fail(method, 502)
    bot_api.fail("file", 500)
    await make_bot()
    await ann.ask(document=bot_api.file(b"The key is under the mat.", file_name="a.txt"), words="saved a.txt")
    await until(lambda: bot_api.commands)
    assert "***" in caplog.text
    assert TOKEN.partition(":")[2] not in caplog.text


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"TELEGRAM_BOT_TOKEN": "1:wrong"}, "TELEGRAM_BOT_TOKEN: Telegram does not know"),
        ({"telegram_webhook_url": "http://localhost/"}, "OFFHAND_TELEGRAM_WEBHOOK_URL: Telegram says"),
        ({"telegram_webhook_secret": "no spaces"}, "OFFHAND_TELEGRAM_WEBHOOK_SECRET: must be"),
    ],
)
async def test_a_wrong_setting_is_named(make_bot, settings, named):
    with pytest.raises(SetupError, match=named):
        await make_bot(builtin_skills="none", **settings)


async def test_a_webhook_needs_its_secret_and_loses_nothing_to_a_kill(make_server, bot_api, ann):
    port = free_port()
    hook = f"http://127.0.0.1:{port}/telegram/webhook"
    ann.say("1+1")
    bot_api.fail("sendMessage", 500, times=1_000)
    server = await make_server(
        bot_api=bot_api, port=port, telegram_webhook_url=hook, allowed_users=101, builtin_skills="calc"
    )
    secret = {HEADER: bot_api.webhook["secret_token"]}
    forged = {"update_id": 1, "message": ann.update["message"] | {"message_id": 99, "text": "3+3"}}
    for headers in ({}, {HEADER: "guess"}):
        assert (await server.api.post(hook, json=forged, headers=headers)).status_code == 401
    for body in ("{", "[]", '{"update_id": "1"}'):
        assert (await server.api.post(hook, content=body, headers=secret)).status_code == 422
    await until(lambda: not bot_api.pending)
    assert (await server.api.post(hook, json=ann.update, headers=secret)).status_code == 200
    server.kill()
    bot_api.mend()
    ann.say("2+2")
    await server.start()
    await ann.hear("4")
    assert [text[-1] for text in ann.texts] == ["2", "4"]
    assert not bot_api.called("getUpdates")
    assert "become the bot's owner" in server.log
