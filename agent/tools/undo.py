"""Taking a change back, by restoring the records that it replaced."""

from agent.tools.context import Context
from agent.tools.errors import ToolError
from agent.tools.observation import Call, Observation
from agent.tools.sources import leaves
from agent.tools.storage import wake_jobs
from memory.batch import Batch
from memory.ids import key_path, new_key
from memory.snapshots import rebased, restore, snapshot
from memory.store import Document, Put

UNDO = "undo"
WINDOW = 86_400
WITHDRAW = "undo.withdraw"


def undo_record(ctx: Context, turn: str, call: Call, seen: Observation) -> Put:
    origin = ctx._caller.origin
    value = {"turn": turn, "tool": call.tool, "arguments": call.arguments, "changes": snapshot(ctx._batch)}
    if ctx.household and (shared := snapshot(ctx.household._batch)):
        value |= {"household": ctx.household.id, "shared": shared}
    value |= {"result": seen.data, "untrusted": seen.untrusted}  # For wording what was undone.
    return Put(UNDO, key_path(origin.chat, origin.speaker) + new_key(), value, ttl=WINDOW)


async def undo(ctx: Context, turn: str | None = None, latest: int | None = None) -> list[Document]:
    """Take back what one turn changed for this speaker, by default the last. Gives its calls.

    With `latest`, only so many of its calls are taken back, and what it had withdrawn stays so.
    """
    batch, origin = ctx._batch, ctx._caller.origin
    records = await batch.scan(UNDO, key_path(origin.chat, origin.speaker))
    if records and turn is None:
        turn = records[max(records)]["turn"]
    chosen = {key: record for key, record in reversed(records.items()) if record["turn"] == turn}
    if latest:
        chosen = dict([pair for pair in chosen.items() if pair[1]["tool"] != WITHDRAW][:latest])
    if not (turn and chosen):
        raise ToolError("There is nothing to undo.", code="nothing")
    for key, record in chosen.items():
        for change in record["changes"]:
            await _restore(batch, change)
        for change in record.get("shared", ()):
            if ctx.household is None or ctx.household.id != record["household"]:
                raise ToolError("That was in a household that the user has left.", code="changed_state")
            await _restore(ctx.household._batch, await rebased(ctx.household._batch, change))
        await batch.delete(UNDO, key)
        batch.read_untrusted |= record.get("untrusted", False)
    calls = list(chosen.values())
    subjects = [leaf for call in calls for leaf in leaves(call["arguments"]) if isinstance(leaf, str)]
    await ctx._host.memory.editor(batch, "user").retract(turn, subjects)
    return calls


async def _restore(batch: Batch, change: Document) -> None:
    if not await restore(batch, change):
        raise ToolError("That has changed again since, so it was left as it is.", code="changed_state")
    # The undone call's arguments are shown, and they are as untrusted as what it wrote.
    batch.read_untrusted |= bool(change["after"] and change["after"].get("untrusted"))
    if before := change["before"]:
        # A restored reminder needs a new job: its first may have run while the record was away.
        batch.add(*wake_jobs(change["collection"], change["key"], before["value"]))
