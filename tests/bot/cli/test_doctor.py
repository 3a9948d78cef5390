import json
import sys

# It binds standard error as it is imported, which must not be the command runner's stand-in.
import mcp.client.stdio  # noqa: F401
import pytest

from bot.cli.probes import probe_models, probe_telegram
from bot.config.settings import load_settings
from tests.bot.cli.test_model_trial import STRONG
from tests.support.bot_api import TOKEN
from tests.support.model_server import ModelServer, call, fail, raw, say
from tests.support.server import free_port


def levels(result):
    lines = (line.split(None, 1) for line in result.stdout.splitlines() if not line.startswith(" "))
    return {rest.partition(": ")[0]: level for level, rest in lines}


def test_a_sound_set_up_passes(offhand, model_server, bot_api, tmp_path):
    counted = 'echo started >> starts; exec "$0" -m mcp_server_time'
    clock = {"command": "sh", "args": ["-c", counted, sys.executable], "safe": ["convert_time"]}
    (tmp_path / "world.yaml").write_text(
        "intents: [{name: zones, tool: world.convert_time, patterns: [zones]}]"
    )
    (tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": {"world": clock}}))
    model_server.script(call("look_up", word="w1"), *STRONG)
    model = {"OPENAI_BASE_URL": model_server.url, "model": "m", "prices": '{"m": [1, 1, 1]}'}
    result = offhand(
        "doctor", builtin_skills="calc", skills="world.yaml", mcp="mcp.json", **model, **bot_api.environment
    )
    parts = ("settings", "store", "encoder", "skills", "model m", "strength of m", "Telegram", "MCP world")
    assert (result.exit_code, levels(result)) == (0, dict.fromkeys(parts, "ok"))
    assert "2 tools, of which 1 need approval" in result.stdout
    assert (tmp_path / "starts").read_text() == "started\n"


def test_every_fault_is_reported_with_its_mend_and_no_secret(offhand, model_server, tmp_path):
    (tmp_path / "mcp.json").write_text(
        json.dumps({"mcpServers": {"gone": {"command": str(tmp_path / "none")}}})
    )
    (tmp_path / "shop.yaml").write_text("intents:\n  - name: shop.hours\n    patterns: [hours]\n")
    (tmp_path / "no-model").mkdir()
    model_server.script(say("The code is 7."), *STRONG, fail(404, "no such model"), fail(402))
    closed = f"127.0.0.1:{free_port()}"
    result = offhand(
        "doctor",
        redis_url=f"redis://:hunter2@{closed}",
        encoder=tmp_path / "no-model",
        skills="shop.yaml",
        builtin_skills="none",
        OPENAI_BASE_URL=model_server.url,
        model="chatty",
        planner_model="typo",
        fallback_model="poor",
        TELEGRAM_BOT_TOKEN=TOKEN,
        telegram_api_url=f"http://{closed}",
        mcp="mcp.json",
    )
    parts = (
        "store",
        "encoder",
        "skills",
        "model chatty",
        "model typo",
        "fallback model poor",
        "Telegram",
        "MCP gone",
    )
    assert (result.exit_code, levels(result)) == (
        1,
        {"settings": "ok", "strength of chatty": "ok"} | dict.fromkeys(parts, "FAULT"),
    )
    assert sum(line.startswith(" ") for line in result.stdout.splitlines()) == len(parts)
    for said in ("shop.yaml:2", "did not call the tool", "Check the model's name", "Add credit"):
        assert said in result.stdout
    assert TOKEN not in result.output
    assert "hunter2" not in result.output


@pytest.mark.parametrize(("length", "level"), [(4096, "FAULT"), (20_000, None)])
def test_ollamas_context_must_hold_a_request(offhand, model_server, tmp_path, length, level):
    loaded = [{"name": "other:8b", "context_length": 2048}, {"name": "m:latest", "context_length": length}]
    model_server.pages["/api/ps"] = raw(json.dumps({"models": loaded}))
    model_server.script(*[call("look_up", word="w1")] * 2)
    assert (
        offhand("init", "--provider", "ollama", "--base-url", model_server.url, "--model", "m").exit_code == 0
    )
    result = offhand("doctor", builtin_skills="none")
    assert (result.exit_code, levels(result).get("context of m")) == (1 if level else 0, level)
    assert ("OLLAMA_CONTEXT_LENGTH=20000" in result.stdout) == bool(level)


@pytest.mark.parametrize("command", ["serve", "worker"])
def test_a_service_is_refused_on_windows(offhand, monkeypatch, command):
    monkeypatch.setattr("platform.system", lambda: "Windows")
    result = offhand(command)
    assert (result.exit_code, "WSL 2" in result.output) == (2, True)


def test_a_wrong_setting_is_a_finding(offhand):
    result = offhand("doctor", port="eighty")
    assert (result.exit_code, levels(result)) == (1, {"settings": "FAULT"})
    assert "OFFHAND_PORT" in result.stdout


async def test_a_webhooks_last_error_is_shown(bot_api):
    settings = load_settings(bot_api.environment | {"OFFHAND_TELEGRAM_WEBHOOK_URL": "https://bot.example"})
    assert (await probe_telegram(settings)).level == "ok"
    info = bot_api.getWebhookInfo({}) | {"last_error_message": "SSL error"}
    bot_api.getWebhookInfo = lambda params: info
    found = await probe_telegram(settings)
    assert (found.level, "SSL error" in found.text, "over HTTPS" in found.mend) == ("note", True, True)


@pytest.mark.parametrize("apart", [False, True])
async def test_the_fallback_is_tried_with_the_main_key_only_on_the_main_server(model_server, apart):
    with ModelServer() as other:
        spare = other if apart else model_server
        for server in (model_server, spare):
            server.script(call("look_up", word="w1"))
        main = {"OPENAI_BASE_URL": model_server.url, "OPENAI_API_KEY": "main-key", "OFFHAND_MODEL": "m"}
        settings = load_settings(main | {"OFFHAND_FALLBACK_BASE_URL": f"{spare.url}/"})
        assert [found.part async for found in probe_models(settings)] == ["model m", "fallback model m"]
    assert ("main-key" in spare.headers[-1]["authorization"]) != apart
