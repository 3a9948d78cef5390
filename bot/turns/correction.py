"""Taking a direct answer back: after "not what I meant", a correction, or an edit of the message."""

from contextlib import suppress

from agent.tools.guard import Guard
from agent.tools.observation import Call
from agent.tools.toolbox import Toolbox
from bot.skills.undo import UNDO_TOOL, WITHDRAW_TOOL
from bot.turns.active import ActiveTurn, Answer
from bot.turns.record import Turn, load_turn
from memory import history

WRONG = "turn.wrong"
_CALL_KEY = "0u"
_LOOKING_BACK = ("why", "wrong")


async def take_back(active: ActiveTurn, key: str | None, guard: Guard) -> str | None:
    """Takes back the turn named, else the speaker's last. Gives what to say of its changes, if it made any.

    None unless that turn was a direct answer.
    """
    target = await own_turn(active, active.turn.corrects or key)
    if target is None or not target.direct or target.command:
        return None
    active.turn.corrects, active.request = target.key, target.message.text
    active.tried.append(f"the skill {target.intent}; the user says that this is not what they meant")
    if not target.undoable:
        return ""
    call = await guard.call(active.run, _CALL_KEY, UNDO_TOOL.name, {"turn": target.key})
    active.tried.append("undoing that: " + (call.seen.error or "it worked"))
    return undone_text(active, call)


async def take_back_edited(active: ActiveTurn) -> Answer | None:
    """If the message is an edit, takes back what its old text did. Gives an answer if that is too late."""
    key = active.turn.message.replaces
    if not (key and (target := await own_turn(active, key))):
        return None
    # What the old text asked or did is no context for the new one.
    last = None if target.undoable else active.conversation.last
    active.conversation = active.conversation.model_copy(update={"question": None, "last": last})
    if not target.undoable:
        return None
    call = await withdraw(active, key, last_only=False)
    if call.seen.ok or call.seen.code == "nothing":
        return None
    active.set_path("pattern", UNDO_TOOL.name, 1)
    return Answer(undone_text(active, call))


async def withdraw(active: ActiveTurn, turn: str, last_only: bool) -> Call:
    # It has a guard of its own, so that no model is offered it.
    guard = Guard(active.host, Toolbox([active.host.catalog.hooked(WITHDRAW_TOOL)]))
    return await guard.call(active.run, "-", WITHDRAW_TOOL.name, {"turn": turn, "last_only": last_only})


def undone_text(active: ActiveTurn, call: Call) -> str:
    if call.seen.ok:
        return active.text(UNDO_TOOL.name, **call.seen.data)
    with suppress(LookupError):
        return active.text(f"undo.{call.seen.code}")
    return active.text("tool.failed", error=call.seen.error)  # A skill's `on_undo` has refused.


async def own_turn(active: ActiveTurn, key: str | None) -> Turn | None:
    """A turn of this speaker in this chat: the one with this key, else the last."""
    origin = active.origin
    if not key:
        said = [
            one
            for one in await history.recent(active.host.store, origin, 20)
            if one.speaker == origin.speaker
        ]
        key = next(
            (one.turn for one in reversed(said) if one.text and one.command not in _LOOKING_BACK), None
        )
    found = await load_turn(active.host.store, origin.scope, key) if key else None
    theirs = found and (found[0].origin.chat, found[0].origin.speaker) == (origin.chat, origin.speaker)
    return found[0] if found and theirs else None
