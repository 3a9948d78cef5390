"""An edited message takes its first wording's place, where that repeats no effect."""

import time

from agent.journal import read_notes
from agent.run import CALLS
from agent.tools.observation import Call
from bot.channels.interaction import Interaction
from bot.channels.receiver import Receiver
from bot.turns.handoff.silence import FOR_OPERATOR
from bot.turns.record import Turn, latest_turns
from bot.turns.route import ROUTE
from memory.store import Store

EDIT = "#"  # An edit's id is its message's, then this, then the edit's own.
EDIT_SECONDS = 3_600
_WAIT = 5  # An edit can arrive before the first wording has been answered.


async def edited_turn(store: Store, interaction: Interaction) -> Turn | None:
    """The turn of this message's latest wording."""
    turns = await latest_turns(store, interaction.origin)
    return next((t for t in turns if (t.message.message_id or "").partition(EDIT)[0] == interaction.id), None)


async def redo(receiver: Receiver, interaction: Interaction, turn: Turn, text: str, edit: int) -> bool:
    """Has the turn undone and the new text answered, if it qualifies."""
    if text.startswith("/") or time.time() - turn.received_at > EDIT_SECONDS:
        return False
    if qualifies := await _can_be_redone(receiver.store, await receiver.inbox.wait(turn, _WAIT)):
        await receiver.submit(
            interaction, text, message_id=f"{interaction.id}{EDIT}{edit}", replaces=turn.key
        )
    return qualifies


async def _can_be_redone(store: Store, turn: Turn) -> bool:
    if turn.intent == FOR_OPERATOR:  # The bot did nothing with it, and the operator needs the correction.
        return True
    if not (turn.direct and turn.status == "done") or turn.command:
        return False
    scope = turn.origin.scope
    notes, turns = await read_notes(store, scope, turn.key), await latest_turns(store, turn.origin)
    calls = [Call.model_validate(note) for name, note in notes.items() if name.startswith(CALLS)]
    if not calls:  # It may have asked a question, whose answer has had an effect since.
        return turns[0].key == turn.key
    if turn.undoable and not turn.message.replaces:
        # "5pm" or "butter too" means nothing by itself, so its change would be undone and not made again.
        before = next((one for one in turns if one.key < turn.key), None)
        asked = before and (await read_notes(store, scope, before.key)).get(ROUTE, {}).get("question")
        route = notes.get(ROUTE, {})
        if asked or (route.get("in_context") and not route.get("then")):
            return False
    return all(call.undoable or not (call.seen.changed or call.seen.status == "unknown") for call in calls)
