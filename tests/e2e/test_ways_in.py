"""Telegram and HTTP through real server processes, under the real flood limits."""

import asyncio
import threading

import pytest

from tests.bot.channels.http.clients import SECRET, receiving_callbacks
from tests.e2e.scenes import access, buttons, chat_clients, groups, http, messages, replies
from tests.e2e.stage import Stage
from tests.support.bot_api_scripts import in_steps, transcribing
from tests.support.chat import until
from tests.support.server import free_port


@pytest.fixture
def stage(model_server, bot_api, skill_folder, subtests):
    bot_api.floods.in_all = 1_000  # On a busy machine, sends that left well spaced arrive in a bunch.
    yield Stage(model_server, skill_folder, bot_api, subtests)
    assert model_server.refused == []


async def test_who_gets_in(stage, make_server):
    stage.server = await make_server(**stage.settings)
    stage.owner = stage.stranger("Olga")
    await stage.owner.ask(f"/start {access.code_in(stage.server.log)}", "You are my owner")
    await stage.play(access)


async def test_replies(stage, make_server):
    stage.server = await make_server(**stage.settings)
    await stage.play(replies, staged_429s=2)


async def test_buttons(stage, make_server):
    stage.server = await make_server(**stage.settings)
    await stage.play(buttons)


async def test_kinds_of_message(stage, make_server):
    with transcribing() as ears:
        stage.server = await make_server(**stage.settings, **ears.settings, vision_model="eyes")
        await stage.play(messages)


async def test_groups(stage, make_server):
    stage.server = await make_server(**stage.settings)
    await stage.play(groups)


async def test_the_http_api(stage, make_server):
    with receiving_callbacks() as stage.callbacks:
        callbacks = {"callback_url": stage.callbacks.url, "callback_secret": SECRET}
        stage.server = await make_server(**stage.settings | {"bot_api": None}, **callbacks)
        await stage.play(http)


async def test_chat_clients(stage, make_server):
    stage.server = await make_server(**stage.settings | {"bot_api": None})
    async with chat_clients.connect(stage.server) as stage.openai:
        await stage.play(chat_clients)


@pytest.mark.slow
async def test_a_second_process_takes_updates_by_webhook_and_stops_the_firsts_turn(
    stage, make_server, bot_api
):
    first = await make_server(**stage.settings)
    await stage.stranger("Olga").ask(f"/start {access.code_in(first.log)}", "You are my owner")
    ann, eve = stage.person(), stage.stranger("Eve")
    stage.cue("saga", in_steps("Once", threading.Event()))
    ann.say("Recite the whole saga")
    await until(lambda: ann.room.drafts)
    hook = f"http://127.0.0.1:{(port := free_port())}/telegram/webhook"
    opened = {"telegram_open": "true", "rate_limit": 2, "user_daily_tokens": 50_000}
    second = await make_server(**stage.settings | opened, port=port, telegram_webhook_url=hook)
    await ann.ask("/stop", "Stopped.")
    await until(lambda: (ann.update["update_id"], 200) in bot_api.posted)
    assert len(stage.asked("saga")) == 1

    assert await first.stop() == 0
    for number in range(3):
        eve.say(f"{number} + 100")
    await asyncio.gather(eve.hear("too many messages"), until(lambda: len(eve.seen) == 3))
    assert sum("= 10" in text for text in eve.texts) == 2
    assert "start=" not in second.log


async def test_http_serves_while_telegram_joins_and_a_refused_token_then_ends_the_process(
    make_server, bot_api
):
    server = await make_server(
        bot_api=bot_api, TELEGRAM_BOT_TOKEN="1:wrong", builtin_skills="none", start=False
    )
    server.launch()
    assert await asyncio.to_thread(server.process.wait, 120) == 2
    assert "Serving on http" in server.log
    assert server.log.splitlines()[-1].startswith("offhand: TELEGRAM_BOT_TOKEN: Telegram does not know")
