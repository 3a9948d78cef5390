"""A call's change to what a household shares. It is in another scope than the turn, and still lands once."""

import asyncio
import base64
import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any, Self, get_args

from pydantic import BaseModel

from agent.journal import STEPS
from agent.run import CALLS, Run
from agent.tools.approval import Approval, ApprovalNeeded
from agent.tools.audit import call_id
from agent.tools.context import Context
from agent.tools.observation import Call, Observation
from agent.tools.record import record_call, unchecked
from agent.tools.sources import leaves
from memory.store import Conflict, Delete, Document, Expect, Operation, Put

SHARING = "sharing/"  # In the journal, by the call's key.
_KINDS = {kind.__name__: kind for kind in get_args(Operation)}
_WORD = re.compile(r"[㐀-鿿]|[^\W_㐀-鿿]+")
_MOMENT = re.compile(r"\d{4}-\d\d-\d\d(?:[T ][\d:.+Z-]+)?")


class SharedChange(BaseModel):
    """All that a call is about to commit, journalled first.

    A resumed turn repeats the household's keyed commit from this, and never runs the tool on its own change.
    """

    scope: str
    seen: Observation
    undoable: bool
    shared: list[Document]
    own: list[Document]

    @classmethod
    def of(cls, ctx: Context, call: Call, seen: Observation, own: Sequence[Operation]) -> Self:
        scope, shared = ctx._shared_operations()
        return cls(scope=scope, seen=seen, undoable=call.undoable, shared=_packed(shared), own=_packed(own))


async def share(run: Run, call_key: str, call: Call, ctx: Context, change: SharedChange) -> bool:
    """False if another writer came first, so that the tool must run again."""
    if _needs_owners_word(run, call, ctx):
        approval = Approval.of(run, call_key, call, "rule", preview=ctx.text("household.approval"))
        call.approval, call.undoable = approval.key, False
        run.journal.stage(CALLS + call_key, call)
        raise ApprovalNeeded(approval)
    checks = [write for write in _unpacked(change.own) if isinstance(write, Expect)]
    try:
        await run.journal.write(SHARING + call_key, change, checks)
    except Conflict:
        return False
    # A turn that is stopped now must still learn that the change was made.
    landing = asyncio.create_task(land(run, call_key, call, change))
    try:
        return await asyncio.shield(landing)
    except asyncio.CancelledError:
        await asyncio.wait([landing])
        raise


async def land(run: Run, call_key: str, call: Call, change: SharedChange) -> bool:
    try:
        await run.journal.store.commit(change.scope, _unpacked(change.shared), key=call_id(run, call_key))
    except Conflict:
        return False
    call.undoable = change.undoable
    done = Delete(STEPS, f"{run.journal.turn}/{SHARING}{call_key}")
    await record_call(run, call_key, call, change.seen, [*unchecked(_unpacked(change.own)), done])
    return True


def _packed(operations: Iterable[Operation]) -> list[Document]:
    packed = []
    for operation in operations:
        fields = asdict(operation)
        if isinstance(operation, Put) and operation.blob:
            fields["blob"] = base64.b64encode(operation.blob).decode()
        packed.append({"kind": type(operation).__name__, "fields": fields})
    return packed


def _unpacked(packed: Iterable[Document]) -> list[Operation]:
    operations = []
    for one in packed:
        blob = {"blob": base64.b64decode(one["fields"]["blob"])} if one["fields"].get("blob") else {}
        operations.append(_KINDS[one["kind"]](**one["fields"] | blob))
    return operations


def _needs_owners_word(run: Run, call: Call, ctx: Context) -> bool:
    """Whether a model would share words that the speaker has not given it for that."""
    household = ctx.household
    # Nothing private is in view in a group.
    if household is None or household.in_group or call.routed or call.approval:
        return False
    written: set[str] = set()
    for old, new in household._batch.changes():
        if isinstance(new, Put):
            written |= _words([new.key, new.value]) - _words([old.key, old.value] if old else None)
    # ISO times are left out: the model always rewrites a time, so it is never in the speaker's words.
    given = [value for value in call.arguments.values() if not _MOMENT.fullmatch(str(value))]
    unsaid = (written & _words(given)) - _words(run.caller.said)
    if not unsaid or ctx.untrusted or not household.meant:
        return bool(unsaid)
    # "Put what pancakes need on our list" lets it write words of its own, but none that it was shown.
    return bool(unsaid & _words([run.said, [earlier.seen.data for earlier in run.calls().values()]]))


def _words(value: Any) -> set[str]:
    texts = (leaf for leaf in leaves(value) if isinstance(leaf, str))
    return {word for text in texts for word in _WORD.findall(text.casefold())}
