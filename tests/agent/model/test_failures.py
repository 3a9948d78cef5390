"""Errors, retries and the fallback."""

import socket
import threading

import pytest

from agent.model import ModelError
from tests.support.model_server import ModelServer, delta, events, fail, raw, say

KEY = "secret-key-123"
GEMINI_429 = {
    "code": 429,
    "message": "You exceeded your current quota.",
    "details": [{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "41s"}],
}
FAILURES = {
    "outage": (fail(503), "down", 3),
    "rate limit": (fail(429, code="rate_limit_exceeded"), "busy", 3),
    "long wait": (fail(429, retry_after=90), "busy", 1),
    "quota": (fail(429, type="insufficient_quota"), "credit", 1),
    "spend limit": (fail(429, code="project_spend_limit_exceeded"), "credit", 1),
    "payment": (fail(402), "credit", 1),
    "no tokens affordable": (fail(402, "requires more credits, or fewer max_tokens"), "credit", 5),
    "key's own limit": (fail(403, "Key limit exceeded"), "credit", 1),
    "moderation": (fail(403, "m requires moderation on OpenAI. Your input was flagged"), "rejected", 1),
    "forbidden": (fail(403), "key", 1),
    "long wait in the body": (raw([{"error": GEMINI_429}], status=429), "busy", 1),
    "malformed call": (events(delta("function_call_filter: MALFORMED_FUNCTION_CALL")), "down", 3),
    "filtered, with a cause": (events(delta("content_filter: PROHIBITED_CONTENT")), "rejected", 1),
    "key": (fail(401, f"Incorrect API key provided: {KEY}"), "key", 1),
    "key in a list": (raw([{"error": {"message": "API key not valid.", "code": 400}}], status=400), "key", 1),
    "overflow": (fail(400, type="exceed_context_size_error"), "overflow", 1),
    "no such model": (fail(404, "no such model"), "rejected", 1),
    "error in a 200": (raw({"error": {"message": "pay up", "code": 402}}), "credit", 1),
    "error in a stream": (events(delta(content="Hal"), {"error": {"message": "provider died"}}), "down", 3),
    "HTML in a 200": (raw("<html><body>Sign in</body></html>", content_type="text/html"), "down", 3),
    "HTML in a 502": (raw("<h1>Bad Gateway</h1>" * 900, status=502, content_type="text/html"), "down", 3),
    "empty body": (raw(), "down", 3),
    "no choices": (raw({"choices": None}), "down", 3),
    "bad JSON in a stream": (events("data: {oops\n\n"), "down", 3),
    "no finish_reason": (events(delta(content="Hal"), "data: [DONE]\n\n"), "down", 3),
    "cut line": (events(delta(content="Hal"), None), "down", 3),
    "filtered": (events(delta("content_filter", content="Hal")), "rejected", 1),
}


@pytest.mark.parametrize(("reply", "kind", "attempts"), FAILURES.values(), ids=FAILURES)
async def test_failures_are_named_and_retried_only_if_that_can_help(
    make_client, model_server, reply, kind, attempts
):
    model_server.respond(lambda body: reply)
    client = make_client(api_key=KEY)
    with pytest.raises(ModelError) as caught:
        await client.ask()
    cause = str(caught.value)
    assert (caught.value.kind, len(model_server.requests), client.shown) == (kind, attempts, "")
    assert cause.startswith("main at 127.0.0.1") and len(cause) < 500
    assert KEY not in cause and "\n" not in cause and "<" not in cause


async def test_a_broken_stream_is_taken_back_retried_whole_and_paid_for(client, model_server):
    model_server.script(events(delta(content="Hal")), say("Whole"))
    completion = await client.ask()
    assert (completion.text, client.deltas, completion.usage.model_calls) == (
        "Whole",
        ["Hal", None, "Whole"],
        2,
    )
    assert "stream" not in model_server.requests[1]


async def test_a_closed_port_is_down(make_client):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(ModelError, match="connection failed") as caught:
            await make_client(base_url=f"http://127.0.0.1:{unused.getsockname()[1]}/v1").ask()
    assert caught.value.kind == "down"


@pytest.mark.parametrize("key", ["“curly-quoted-key”", "broken-over\ntwo-lines"])
async def test_a_key_that_cannot_be_sent_is_named_and_not_shown(make_client, key):
    with pytest.raises(ModelError) as caught:
        await make_client(api_key=key).ask()
    assert caught.value.kind == "key" and key[1:10] not in str(caught.value)


async def test_a_stalled_stream_meets_the_deadline(make_client, model_server):
    model_server.script(events(delta(content="Hal"), threading.Event()))
    client = make_client(timeout=0.4)
    with pytest.raises(ModelError, match="OFFHAND_MODEL_TIMEOUT"):
        await client.ask()
    assert client.shown == ""


async def test_each_role_has_its_model(make_client, model_server):
    model_server.respond(lambda body: say("ok"))
    client = make_client(planner_model="big", executor_model="small")
    for role in ("chat", "planner", "executor", "reflector"):
        await client.ask(role=role)
    assert [body["model"] for body in model_server.requests] == ["main", "big", "small", "main"]


async def test_the_fallback_answers_without_the_main_key_and_then_goes_first(
    make_client, model_server, monkeypatch
):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    model_server.respond(lambda body: fail(500))
    with ModelServer() as other:
        other.respond(lambda body: say("spare answer"))
        client = make_client(api_key=KEY, fallback_model="spare", fallback_base_url=other.url)
        assert [(await client.ask()).model for _ in range(2)] == ["spare", "spare"]
    assert [headers["authorization"] for headers in model_server.headers] == [f"Bearer {KEY}"] * 3
    assert KEY not in str(other.headers)


async def test_the_main_model_is_asked_again_after_its_rest(make_client, model_server, monkeypatch):
    monkeypatch.setattr("agent.model.models.REST", 0)
    model_server.script(fail(402), say("a"), say("b"))
    client = make_client(api_key=KEY, fallback_model="spare")
    assert [(await client.ask()).model for _ in range(2)] == ["spare", "main"]
    assert model_server.headers[1]["authorization"] == f"Bearer {KEY}"


async def test_when_both_fail_both_causes_are_given(make_client, model_server):
    model_server.script(fail(402, "no money"), fail(404, "no such model"))
    with pytest.raises(ModelError, match=r"no money.*no such model") as caught:
        await make_client(fallback_model="spare").ask()
    assert caught.value.kind == "credit"
