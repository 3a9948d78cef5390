"""Telegram and HTTP through real server processes, under the real flood limits."""

import asyncio
import threading

from tests.bot.channels.http.clients import SECRET, receiving_callbacks
from tests.e2e.scenes import access, buttons, chat_clients, groups, http, messages, replies
from tests.e2e.stage import Stage
from tests.support.bot_api_scripts import in_steps, transcribing
from tests.support.chat import until
from tests.support.server import free_port


async def test_ways_in(make_server, model_server, bot_api, skill_folder):
    bot_api.floods.in_all = 1_000  # On a busy machine, sends that left well spaced arrive in a bunch.
    stage = Stage(model_server, skill_folder, bot_api)
    with transcribing() as ears, receiving_callbacks() as stage.callbacks:
        settings = stage.settings | ears.settings | {"vision_model": "eyes"}
        first = stage.server = await make_server(
            **settings, callback_url=stage.callbacks.url, callback_secret=SECRET
        )
        stage.owner = stage.stranger("Olga")
        await stage.owner.ask(f"/start {access.code_in(first.log)}", "You are my owner")
        async with chat_clients.connect(first) as stage.openai:
            await stage.play(access, replies, buttons, messages, groups, http, chat_clients)
    # The only 429s are the two that scenes staged.
    assert [status for _, status in bot_api.refused].count(429) == 2
    assert (await first.admin.get("/admin/api/jobs")).json()["items"] == []

    # A turn runs in the first process. A second, which is open to all, takes the updates by webhook.
    ann, eve = stage.person(), stage.stranger("Eve")
    stage.cue("saga", in_steps("Once", threading.Event()))
    ann.say("Recite the whole saga")
    await until(lambda: ann.room.drafts)
    hook = f"http://127.0.0.1:{(port := free_port())}/telegram/webhook"
    opened = {"telegram_open": "true", "rate_limit": 2, "user_daily_tokens": 50_000}
    second = await make_server(**settings | opened, port=port, telegram_webhook_url=hook)
    await ann.ask("/stop", "Stopped.")
    await until(lambda: (ann.update["update_id"], 200) in bot_api.posted)
    assert len(stage.asked("saga")) == 1

    assert await first.stop() == 0
    for number in range(3):
        eve.say(f"{number} + 100")
    await asyncio.gather(eve.hear("too many messages"), until(lambda: len(eve.seen) == 3))
    assert sum("= 10" in text for text in eve.texts) == 2
    assert "start=" not in second.log
    assert model_server.refused == []
