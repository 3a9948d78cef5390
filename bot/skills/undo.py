"""The tool behind "undo"."""

from contextlib import suppress

from agent.tools.context import Context
from agent.tools.parameters import TypedParameters
from agent.tools.tool import Tool
from agent.tools.undo import undo
from memory import history
from memory.store import Document

_LOOKED_BACK = 50


async def _last(ctx: Context, turn: str | None = None) -> dict[str, list[Document]]:
    return {
        "undone": [
            {"tool": call["tool"], "arguments": call["arguments"], "text": await _in_words(ctx, call)}
            for call in await undo(ctx, turn)
        ]
    }


async def _in_words(ctx: Context, call: Document) -> str:
    """The skill's own text for it, else a quote of the direct reply, else the call spelt out."""
    if "result" in call:  # An older version stored none.
        fields = call["result"] if isinstance(call["result"], dict) else {}
        with suppress(LookupError):
            return ctx.text(
                f"{call['tool']}.undone", **call["arguments"] | fields | {"result": call["result"]}
            )
    for said in reversed(await history.recent(ctx._batch.store, ctx._caller.origin, _LOOKED_BACK)):
        if said.turn == call["turn"] and said.text and said.path in ("pattern", "embedding"):
            ctx._batch.read_untrusted |= said.untrusted
            return ctx.text("undo.quote", reply=said.reply)
    return ctx.text("undo.call", tool=call["tool"], arguments=call["arguments"])


UNDO_TOOL = Tool(
    name="undo.last",
    description="Take back the user's last change to reminders, lists, notes or the like.",
    function=_last,
    parameters=TypedParameters(_last),
    risk="write",
    repeatable=True,
)
