"""The JSON objects in a response, whether it is an event stream or one document."""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import suppress
from typing import Any

from agent.model.errors import ModelError, failure

_STREAM_STARTS = (b"data:", b":", b"event:", b"id:", b"retry:")
MAX_OBJECT = 2 * 2**20


class Oversized(Exception):
    """The response is larger than any answer within the token limit could be."""


async def read_events(chunks: AsyncIterator[bytes], max_bytes: int) -> AsyncGenerator[list[Any]]:
    """Yields the objects in batches, as they arrive.

    The first bytes tell a stream from a document, since servers ignore `stream` and mislabel their replies.
    """
    chunks, pending = _at_most(chunks, max_bytes), b""
    async for chunk in chunks:
        pending = (pending + chunk).removeprefix(b"\xef\xbb\xbf").lstrip()
        if len(pending) >= len(b"event:"):
            break
    if not pending.startswith(_STREAM_STARTS):
        yield [_parse(pending + b"".join([chunk async for chunk in _at_most(chunks, MAX_OBJECT)]))]
        return
    ended = False
    while True:
        *lines, pending = pending.split(b"\n")
        payloads = [line[5:].strip() for line in lines if line.startswith(b"data:")]
        yield [_parse(payload) for payload in payloads if payload not in (b"", b"[DONE]")]
        if ended or b"[DONE]" in payloads:
            break
        if len(pending) > MAX_OBJECT:
            raise Oversized
        more = await anext(chunks, None)
        ended = more is None
        pending += b"\n" if more is None else more
    # A connection is used again only if its body was read to the end.
    with suppress(TimeoutError):
        async with asyncio.timeout(0.1):
            await anext(chunks, None)


async def _at_most(chunks: AsyncIterator[bytes], room: int) -> AsyncIterator[bytes]:
    async for chunk in chunks:
        if (room := room - len(chunk)) < 0:
            raise Oversized
        yield chunk


def _parse(payload: bytes) -> Any:
    text = payload.decode(errors="replace")
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        said = str(failure(200, text))
        raise ModelError("down", f"the answer is not JSON; is this the address of the API? {said}") from None
