"""Logs and metrics."""

import json
import logging
import re
import sys

import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.telemetry.logs import configure_logging
from bot.telemetry.metrics import Metrics
from memory import queue
from memory.store import Enqueue, Unavailable
from tests.support.bot_api import TOKEN
from tests.support.chat import until
from tests.support.model_server import fail, say
from tests.support.redis import running_redis

MODEL_KEY, PASSWORD, SKILL_KEY = "sk-made-up-0123456789abcdef", "made-up-redis-password", "skills-own-key"


async def test_logs_are_json_with_a_trace_id_and_no_key_shows_anywhere(
    make_member, bot_api, model_server, tmp_path
):
    model_server.respond(lambda body: fail(401, f"Incorrect API key: {MODEL_KEY}"))
    bot_api.fail("sendMessage", 502)  # A proxy's page, which quotes the address.
    with running_redis(tmp_path / "redis", "--requirepass", PASSWORD) as redis:
        settings = bot_api.environment | {
            "redis_url": redis.url.replace("//", f"//:{PASSWORD}@"),
            "OPENAI_BASE_URL": model_server.url,
            "OPENAI_API_KEY": MODEL_KEY,
            "SHOP_SECRET": SKILL_KEY,
            "OFFHAND_API_KEY": "",  # So that one is made and kept.
            "model": "main",
            "allowed_users": 101,
            "log_level": "debug",
        }
        server = await make_member("serve", **settings).start()
        api_key = (tmp_path / "data" / "api_key").read_text().strip()
        server.api.headers["Authorization"] = f"Bearer {api_key}"
        shown, ids = [(await bot_api.person(101).ask("leak by result"))["text"]], {}
        for text in ("leak by crash", "leak by refusal", "leak by result", f"Is {api_key} my key?"):
            result = await server.api.post("/v1/messages", json={"user_id": "ann", "text": text})
            ids[text] = result.json()["id"]
            trace = await server.admin.get(f"/admin/api/turns/{ids[text]}")
            shown += result.text, trace.raise_for_status().text
        shown += [(await server.api.get(path)).text for path in ("/metrics", "/readyz")]
        assert await server.stop() == 0
        export = make_member("export", **settings)
        export.launch()
        await until(lambda: export.process.poll() == 0)

    for text in (server.log, export.log, "".join(shown)):
        assert "leaked *** ***" in text
        assert [key for key in (MODEL_KEY, TOKEN.partition(":")[2], PASSWORD, api_key) if key in text] == []
    assert SKILL_KEY not in server.log
    # The owner's link goes to standard output.
    lines = filter(None, re.sub(r"(?s)={72}.*?={72}", "", server.log).splitlines())
    [crash] = [record for record in map(json.loads, lines) if "RuntimeError" in record.get("traceback", "")]
    assert (crash["trace_id"], crash["level"], crash["job"]) == (ids["leak by crash"], "error", "turn")


@pytest.mark.parametrize(
    ("terminal", "layout", "as_json"),
    [(True, None, False), (False, None, True), (True, "json", True), (False, "text", False)],
)
def test_the_format_follows_the_terminal_unless_it_is_set(monkeypatch, capsys, terminal, layout, as_json):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.root, "level", logging.root.level)
    monkeypatch.setattr(logging, "captureWarnings", lambda on: None)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    configure_logging("info", layout=layout)
    logging.getLogger("bot").info("one %s", "line")
    line = capsys.readouterr().err
    assert json.loads(line)["message"] == "one line" if as_json else line.endswith("INFO bot: one line\n")


async def scrape(chat):
    families = text_string_to_metric_families((await chat.client().get("/metrics")).text)
    return {(one.name, *one.labels.values()): one.value for family in families for one in family.samples}


async def test_metrics_cover_every_process_and_name_no_user(make_chat, till, model_server, monkeypatch):
    monkeypatch.setattr(queue, "FIRST_BACKOFF", 0.001)
    model_server.script(say("Blue.").using(100, 7, cached=60))
    first = await make_chat(**till, encoder=None, model_server=model_server)
    for text in ("count", "count", "Why is the sky blue?"):
        await first.say(text, user="annabel")
    await first.store.commit("test:annabel", [Enqueue("wake", "broken")])
    await until(first.store.parked)
    await first.stop()
    found = await scrape(await make_chat(**till, encoder=None))
    expected = {
        ("offhand_turns_total", "pattern", "done"): 2,
        ("offhand_turns_total", "agent", "done"): 1,
        ("offhand_turn_seconds_bucket", "+Inf", "pattern"): 2,
        ("offhand_jobs_total", "wake", "failed"): 4,
        ("offhand_jobs_total", "wake", "parked"): 1,
        ("offhand_parked_jobs",): 1,
        ("offhand_model_calls_total",): 1,
        ("offhand_model_tokens_total", "input"): 40,
        ("offhand_model_tokens_total", "cached"): 60,
        ("offhand_model_tokens_total", "output"): 7,
        ("offhand_store_up",): 1,
    }
    assert {name: found.get(name) for name in expected} == expected
    assert 0 < found["offhand_turn_seconds_sum", "pattern"] < 60
    assert "annabel" not in str(found)


async def test_counts_outlive_an_outage_and_count_once(store, monkeypatch):
    metrics, commit = Metrics(store), store.commit

    async def answer_lost(*arguments, **options):
        await commit(*arguments, **options)
        raise Unavailable("no answer")

    metrics.job("turn", "done")
    with monkeypatch.context() as outage, pytest.raises(Unavailable):
        outage.setattr(store, "commit", answer_lost)
        await metrics.totals()
    metrics.job("turn", "done")
    assert await metrics.totals() == {"jobs turn done": 2}
