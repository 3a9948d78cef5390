"""How turns went, and what follows from that for the entries that they used."""

from functools import partial

from memory.entries.editor import Editor
from memory.entries.entry import Entry
from memory.entries.uses import Outcome, Use, uses_of
from memory.history import Exchange
from memory.ids import split_id
from memory.origin import GLOBAL
from memory.service import Memory

LAST_USES = 5
BAD_USES = 3


def by_agent(exchange: Exchange) -> bool:
    return exchange.path in ("agent", "plan") and bool(exchange.text.strip())


def went_wrong(exchange: Exchange) -> bool:
    return exchange.status in ("failed", "partial") or not all(action.ok for action in exchange.actions)


def passing_fault(exchange: Exchange) -> bool:
    """Whether all that went wrong was temporary, such as a timeout or an outage."""
    failures = [action for action in exchange.actions if not action.ok]
    return all(action.retryable for action in failures) if failures else exchange.status == "failed"


def recovered(exchange: Exchange) -> bool:
    """A call failed for good, and a later one worked."""
    actions = exchange.actions
    return (
        exchange.status == "done" and any(not (one.ok or one.retryable) for one in actions) and actions[-1].ok
    )


def outcome_of(exchange: Exchange, verdict: Outcome | None = None) -> Outcome:
    if verdict != "good" and passing_fault(exchange):
        return "fault"
    return verdict or ("bad" if exchange.status in ("failed", "partial") else "ok")


async def record_uses(memory: Memory, editor: Editor, exchange: Exchange, outcome: Outcome) -> None:
    use = Use(turn=exchange.turn, scope=editor.batch.scope, at=exchange.at, outcome=outcome)
    places = [place for identifier in exchange.recalled if (place := split_id(identifier))]
    await _record([key for scope, key in places if scope == use.scope], use, editor)
    # Another partition, so another commit. Repeating it changes nothing.
    if shared := [key for scope, key in places if scope == GLOBAL]:
        await memory.edit(GLOBAL, "reflector", partial(_record, shared, use))


async def _record(keys: list[str], use: Use, editor: Editor) -> None:
    for key in keys:
        if (entry := await editor.get(key)) is None:
            continue
        editor.batch.add(use.put(key))
        if use.outcome == "bad" and entry.kind == "lesson" and entry.status == "active" and not entry.edited:
            earlier = [one for one in await uses_of(editor.batch.store, entry) if one.turn != use.turn]
            if _harmful(entry, [*earlier, use]):
                entry.move("retired", "reflector", "retired after bad outcomes")
                await editor.save(entry)


def _harmful(lesson: Entry, uses: list[Use]) -> bool:
    since = max((one.at.timestamp() for one in lesson.history if one.action == "approved"), default=0)
    counted = sorted(
        (use for use in uses if use.outcome != "fault" and use.at > since), key=lambda use: use.at
    )
    if lesson.scope == GLOBAL:
        # One vote a scope, so that one user cannot retire a lesson for all.
        counted = sorted({use.scope: use for use in counted}.values(), key=lambda use: use.at)
    return sum(use.outcome == "bad" for use in counted[-LAST_USES:]) >= BAD_USES
