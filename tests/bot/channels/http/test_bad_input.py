import asyncio
import json
import sys

import pytest

from memory.ids import public_id
from tests.support.chat import TOKENS

JSON = {"content-type": "application/json"}


def message(**fields):
    return json.dumps({"user_id": "alice", "text": "opening hours"} | fields).encode()


def nested(depth):
    return message(context="HERE").replace(b'"HERE"', b'{"a":' * depth + b"1" + b"}" * depth)


ZONES = (
    "Mars/Base",
    "",
    "Europe",
    "../../etc/passwd",
    "/etc/localtime",
    "a\0b",
    "zone.tab",
    "\ud800",
    "x" * 300,
    2,
)
REFUSED = [
    (b"", 422, "JSON object"),
    (b"[]", 422, "JSON object"),
    (b"{}", 422, "user_id: Field required; text"),
    (b'{"user_id": "alice", ', 422, "not valid JSON"),
    (b'{"user_id": "a", "text": "caf\xe9"}', 400, "UTF-8"),
    (nested(40), 422, "context: is nested"),
    (nested(100_000), 400, "nested"),
    (message(text=""), 422, "text"),
    (message(text=" \n\u3000"), 422, "empty"),
    (message(text="a" * 32_001), 422, "32000"),
    (message(text="a" * 2_000_000), 413, "limit"),
    (message(text="a\0b"), 422, "NUL"),
    (message(text="a\ud800"), 422, "text"),
    (message(text=7), 422, "text"),
    (message(txet="hi"), 422, "txet"),
    (message(**{"\ud800": 1}), 422, "Unicode"),
    *(
        (message(user_id=name), 422, "user_id")
        for name in ("", " ", "\u3000", "a\nb", "a\0", "\udc00", "a" * 257, None, [], True)
    ),
    (message(chat_id=""), 422, "chat_id"),
    (message(message_id="\0"), 422, "message_id"),
    *((message(timezone=zone), 422, "timezone") for zone in ZONES),
    *((message(wait=wait), 422, "wait") for wait in (-1, 301, "soon", float("nan"), 10**400)),
    *(
        (message(context=context), 422, "context")
        for context in ([], {"a": float("inf")}, {"a": "\ud800"}, {"\ud800": 1}, {"a": "x" * 70_000})
    ),
]


async def test_a_bad_message_is_refused_with_its_cause(shop):
    for body, status, cause in REFUSED:
        response = await shop.api.post("/v1/messages", content=body, headers=JSON)
        detail = response.json()["detail"]
        assert response.status_code == status and cause in detail and len(detail) < 300, (body[:80], detail)
    form = await shop.api.post("/v1/messages", data={"user_id": "alice", "text": "hi"})
    assert "application/json" in form.json()["detail"]
    assert await shop.store.scan("api:alice", "turns") == []


async def test_a_chunked_body_is_read_and_limited(shop):
    async def chunks(*pieces):
        for piece in pieces:
            yield piece

    for pieces, status in (((message()[:9], message()[9:]), 200), ([b" " * 65_536] * 20, 413)):
        assert (
            await shop.api.post("/v1/messages", content=chunks(*pieces), headers=JSON)
        ).status_code == status


async def test_odd_but_valid_input_is_served(shop):
    names = ("a/b", "../x", "{tag}", "a:b", "张三 🙂", "%", "'; --", "global", "🙂" * 256, 10**30)
    bodies = [message(user_id=name, chat_id=name, message_id=name) for name in names]
    bodies += [b"\xef\xbb\xbf" + message(), message(context={"a": "\0", "n": 10**30}), message(timezone=None)]
    for body in bodies:
        result = (await shop.api.post("/v1/messages", content=body, headers=JSON)).json()
        assert result.get("reply") == "Nine to six.", (body[:80], result)
        assert (await shop.api.get(f"/v1/messages/{result['id']}")).json() == result


async def test_an_odd_id_is_not_found(shop):
    odd = (
        "x",
        "a.b",
        "%00",
        "%ff.%ff",
        "é.é",
        "a" * 5_000,
        public_id("api:alice", "%00"),
        public_id("\0", "k"),
    )
    for identifier in odd:
        assert (await shop.api.get(f"/v1/messages/{identifier}")).status_code == 404
        answer = await shop.api.post(
            f"/v1/approvals/{identifier}", json={"user_id": "alice", "approve": True}
        )
        assert answer.status_code == 404


@pytest.mark.slow
async def test_schemathesis_finds_no_server_error(make_shop, listen, tmp_path):
    url = await listen(await make_shop())

    async def fuzz(prefix, token):
        (folder := tmp_path / token).mkdir()
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{url}/openapi.json"),
            *("--include-path-regex", f"^{prefix}", "--header", f"Authorization: Bearer {token}"),
            *("--checks", "not_a_server_error", "--phases", "examples,fuzzing", "--seed", "1"),
            *("--max-examples", "5", "--suppress-health-check", "all", "--request-timeout", "60"),
            cwd=folder,
            stdout=asyncio.subprocess.PIPE,
        )
        report = (await process.communicate())[0].decode()
        assert process.returncode == 0 and " passed" in report and "401" not in report.split(), report

    await asyncio.gather(fuzz("/v1", TOKENS.api), fuzz("/admin/api", TOKENS.admin))
