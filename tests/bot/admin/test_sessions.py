import asyncio

import httpx2
import pytest

from bot.admin import sessions
from bot.app.http import create_app
from bot.app.http_auth import Tokens
from memory.origin import SYSTEM
from tests.support.chat import TOKENS

LIST = "/admin/api/reflections"
NOTE = {"items": [{"scope": "global", "kind": "note", "text": "We close at six."}]}


@pytest.fixture
async def bot(make_chat):
    return await make_chat(builtin_skills="none", encoder=None)


def client(bot, tokens=TOKENS, url="http://offhand.test", address="127.0.0.1", **options):
    """Each has an app of its own, as another process would."""
    transport = httpx2.ASGITransport(create_app(bot.assistant, tokens), client=(address, 1))
    return httpx2.AsyncClient(transport=transport, base_url=url, **options)


async def sign_in(client, token=TOKENS.admin, **options):
    return await client.post("/admin/session", json={"token": token}, **options)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


async def test_the_cookie_is_guarded_and_reveals_no_token(bot):
    header = (await sign_in(operator := client(bot))).headers["set-cookie"]
    assert {"HttpOnly", "SameSite=strict", "Path=/admin", "Max-Age=43200"} <= set(header.split("; "))
    assert "Secure" not in header and TOKENS.admin not in header
    [record] = await bot.store.scan(SYSTEM, sessions.SESSIONS)
    assert operator.cookies[sessions.COOKIE] not in repr(record)
    assert "Secure" in (await sign_in(client(bot, url="https://offhand.test"))).headers["set-cookie"]
    for proxied in ({"X-Forwarded-Proto": "https"}, {"Origin": "https://offhand.test"}):
        assert "Secure" in (await sign_in(operator, headers=proxied)).headers["set-cookie"]


async def test_a_session_holds_in_any_process_until_sign_out_or_a_new_token(bot):
    csrf = (await sign_in(operator := client(bot))).json()["csrf_token"]
    await bot.restart()
    elsewhere = client(bot, cookies=dict(operator.cookies))
    assert (await elsewhere.get(LIST)).status_code == 200
    rotated = client(bot, Tokens(TOKENS.api, "another-admin-token"), cookies=dict(operator.cookies))
    assert (await rotated.get(LIST)).status_code == 401
    assert (await elsewhere.delete("/admin/session")).status_code == 403
    assert (await elsewhere.delete("/admin/session", headers={"X-CSRF-Token": csrf})).status_code == 204
    assert (await client(bot, cookies=dict(operator.cookies)).get(LIST)).status_code == 401


async def test_a_session_expires_on_the_server(bot, monkeypatch):
    monkeypatch.setattr(sessions, "LIFETIME", 1)
    cookie = (await sign_in(client(bot))).headers["set-cookie"].partition(";")[0]
    await asyncio.sleep(1.1)
    assert (await bot.client().get(LIST, headers={"Cookie": cookie})).status_code == 401


async def test_a_write_by_cookie_needs_that_sessions_csrf_token(bot):
    others = (await sign_in(client(bot))).json()["csrf_token"]
    own = (await sign_in(operator := client(bot))).json()["csrf_token"]
    for headers in ({}, {"X-CSRF-Token": ""}, {"X-CSRF-Token": others}):
        assert (await operator.post(LIST, json=NOTE, headers=headers)).status_code == 403
    assert (await operator.get(LIST)).json()["items"] == []
    assert (await operator.post(LIST, json=NOTE, headers={"X-CSRF-Token": own})).status_code == 200
    assert (await bot.admin.post(LIST, json=NOTE)).status_code == 200


async def test_the_api_key_opens_nothing_here_and_the_cookie_nothing_there(bot):
    operator = client(bot)
    assert (await sign_in(operator, TOKENS.api)).status_code == 401
    assert not operator.cookies and (await bot.api.get(LIST)).status_code == 401
    cookie = (await sign_in(operator)).headers["set-cookie"].partition(";")[0]
    assert (await operator.get("/v1/messages/x", headers={"Cookie": cookie})).status_code == 401


async def test_failures_are_throttled_and_lock_nobody_else_out(bot):
    await sign_in(operator := client(bot, address="127.0.0.2"))
    stranger, expected = client(bot), [401] * sessions.MOST_TRIES + [429]
    assert [(await sign_in(stranger, "wrong")).status_code for _ in expected] == expected
    assert [(await stranger.get(LIST, headers=bearer("wrong"))).status_code for _ in expected] == expected
    refused = await sign_in(client(bot))
    assert refused.status_code == 429 and 0 < int(refused.headers["retry-after"]) <= sessions.TRIES_WINDOW
    assert (await client(bot, cookies=dict(operator.cookies)).get(LIST)).status_code == 200
    assert (await stranger.get(LIST, headers=bearer(TOKENS.admin))).status_code == 200
    assert (await sign_in(operator)).status_code == 200


async def test_a_short_token_is_warned_of(bot, caplog):
    create_app(bot.assistant, TOKENS)
    assert "can be guessed" not in caplog.text
    create_app(bot.assistant, Tokens(TOKENS.api, "admin"))
    assert "OFFHAND_ADMIN_TOKEN can be guessed" in caplog.text


async def test_pages_and_data_are_served_under_the_policy_and_never_cached(bot):
    for path, kind in {
        "/admin": "html",
        "/admin/": "html",
        "/admin/static/main.js": "javascript",
        LIST: "json",
    }.items():
        response = await bot.admin.get(path)
        assert response.status_code == 200 and kind in response.headers["content-type"]
        policy = response.headers["content-security-policy"]
        assert (
            "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
        )
        assert response.headers["cache-control"] == "no-store"
    assert (await bot.client().get("/admin/static/__init__.py")).status_code == 404
