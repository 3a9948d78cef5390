"""The tool behind "undo"."""

from contextlib import suppress

from agent.tools.context import Context
from agent.tools.parameters import TypedParameters
from agent.tools.storage import collection_of
from agent.tools.tool import Tool
from agent.tools.undo import WITHDRAW, undo
from memory import history
from memory.store import Document

_LOOKED_BACK = 50
_ALL = 100  # More calls than a turn makes.


async def _last(ctx: Context, turn: str | None = None) -> dict[str, list[Document]]:
    return await _shown(ctx, await _undo(ctx, turn))


async def _undo(ctx: Context, turn: str | None, latest: int | None = None) -> list[Document]:
    """Skills then take back what they did outside the store. If one raises, no record is restored."""
    calls = await undo(ctx, turn, latest)
    for skill, handler in ctx._host.handlers("undo").items():
        for change in (change for call in calls for change in call["changes"]):
            if change["collection"] == collection_of(skill):
                stored = change["after"], change["before"] and change["before"]["value"]
                await handler(ctx._of_skill(skill), change["key"], *(one and one["value"] for one in stored))
    return calls


async def _shown(ctx: Context, calls: list[Document]) -> dict[str, list[Document]]:
    # Undoing a correction brings the earlier call back, which is what the user needs to hear.
    own = [call for call in calls if call["tool"] == WITHDRAW] or calls
    texts = {await _in_words(ctx, call): call for call in own}  # Two calls may quote one reply.
    return {
        "undone": [
            {"tool": call["tool"], "arguments": call["arguments"], "text": text}
            for text, call in texts.items()
        ]
    }


async def _in_words(ctx: Context, call: Document) -> str:
    """The skill's own text for it, else a quote of the direct reply, else the call spelt out."""
    back = call["tool"] == WITHDRAW
    if "result" in call and not back:  # An older version stored none.
        fields = call["result"] if isinstance(call["result"], dict) else {}
        with suppress(LookupError):
            return ctx.text(
                f"{call['tool']}.undone", **call["arguments"] | fields | {"result": call["result"]}
            )
    for said in reversed(await history.recent(ctx._batch.store, ctx._caller.origin, _LOOKED_BACK)):
        if (
            said.turn == (call["arguments"] if back else call)["turn"]
            and said.text
            and said.path in ("pattern", "embedding")
        ):
            ctx._batch.read_untrusted |= said.untrusted
            return ctx.text("undo.back" if back else "undo.quote", reply=said.reply)
    return (
        ctx.text("undo.back", reply="")
        if back
        else ctx.text("undo.call", tool=call["tool"], arguments=call["arguments"])
    )


UNDO_TOOL = Tool(
    name="undo.last",
    description="Take back the user's last change to reminders, lists, notes or the like.",
    function=_last,
    parameters=TypedParameters(_last),
    risk="write",
    repeatable=True,
)


async def _withdraw(ctx: Context, turn: str, last_only: bool) -> dict[str, list[Document]]:
    return await _shown(ctx, await _undo(ctx, turn, latest=1 if last_only else _ALL))


# Unlike an undo, it can itself be undone, so that "undo" after "make it 6" brings back the old time.
WITHDRAW_TOOL = Tool(
    name=WITHDRAW,
    description="Take back a change, to make another in its place.",
    function=_withdraw,
    parameters=TypedParameters(_withdraw),
    risk="write",
    undoable=True,
)
