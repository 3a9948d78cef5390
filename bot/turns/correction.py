"""After "not what I meant": the direct answer is taken back, and the agent gets the message."""

from agent.tools.guard import Guard
from bot.skills.undo import UNDO_TOOL
from bot.turns.active import ActiveTurn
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
    return (
        active.text(UNDO_TOOL.name, **call.seen.data)
        if call.seen.ok
        else active.text(f"undo.{call.seen.code}")
    )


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
