"""A message's progress as server-sent events."""

import json
import math
from collections.abc import AsyncIterator
from contextlib import suppress

from sse_starlette import EventSourceResponse, ServerSentEvent

from bot.channels.rest import Result
from bot.errors import Invalid, NotFound
from bot.turns.inbox import Inbox
from bot.turns.record import Turn
from memory.store import Store, StoreError

EXAMPLE = """id: 41
event: text
data: {"text": "Paris is"}

event: result
data: {"id": "...", "status": "done", "reply": "Paris is the capital."}
"""


async def event_stream(store: Store, inbox: Inbox, turn: Turn, after: str | None) -> EventSourceResponse:
    try:  # Now, while a status can still be sent.
        await store.events(turn.origin.scope, turn.key, after=after, timeout=0)
    except ValueError:
        raise Invalid("Last-Event-ID: must be the id of an event of this message") from None
    return EventSourceResponse(_events(inbox, turn, after), sep="\n")


async def _events(inbox: Inbox, turn: Turn, after: str | None) -> AsyncIterator[ServerSentEvent]:
    # A stream that ends with no result makes its client connect again, and that request gets the cause.
    with suppress(StoreError, NotFound):
        async for item in inbox.follow(turn, math.inf, after):
            if isinstance(item, Turn):
                yield ServerSentEvent(
                    json.dumps(Result.of(item).model_dump(mode="json")), event="result", sep="\n"
                )
            else:
                fields = {name: value for name, value in item.data.items() if name != "type"}
                yield ServerSentEvent(json.dumps(fields), event=item.data["type"], id=item.cursor, sep="\n")
