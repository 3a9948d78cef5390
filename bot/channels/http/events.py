"""A message's progress as server-sent events."""

import json
import math
from collections.abc import AsyncIterator
from contextlib import suppress

from sse_starlette import EventSourceResponse, ServerSentEvent

from bot.app.assistant import Assistant
from bot.channels.http.schemas import Result
from bot.errors import Invalid, NotFound
from bot.turns.record import Turn
from memory.store import StoreError

EXAMPLE = """id: 41
event: text
data: {"text": "Paris is"}

event: result
data: {"id": "...", "status": "done", "reply": "Paris is the capital."}
"""


async def event_stream(assistant: Assistant, turn: Turn, after: str | None) -> EventSourceResponse:
    try:  # Now, while a status can still be sent.
        await assistant.host.store.events(turn.origin.scope, turn.key, after=after, timeout=0)
    except ValueError:
        raise Invalid("Last-Event-ID: must be the id of an event of this message") from None
    return EventSourceResponse(_events(assistant, turn, after), sep="\n")


async def _events(assistant: Assistant, turn: Turn, after: str | None) -> AsyncIterator[ServerSentEvent]:
    # A stream that ends with no result makes its client connect again, and that request gets the cause.
    with suppress(StoreError, NotFound):
        async for item in assistant.inbox.follow(turn, math.inf, after):
            if isinstance(item, Turn):
                yield ServerSentEvent(
                    json.dumps(Result.of(item).model_dump(mode="json")), event="result", sep="\n"
                )
            else:
                fields = {name: value for name, value in item.data.items() if name != "type"}
                yield ServerSentEvent(json.dumps(fields), event=item.data["type"], id=item.cursor, sep="\n")
