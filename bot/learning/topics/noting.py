"""Which turns count as missed."""

import numpy as np

from bot.learning.examples import user_of
from bot.learning.topics.missed import MISSED
from bot.turns.active import ActiveTurn
from bot.turns.record import RETENTION
from bot.turns.route import ROUTE, Route
from memory.entries.secrets import without_secrets
from memory.store import Operation, Put
from router.stages import guards
from router.text.message import MAX_CHARACTERS, read

_LEAST_LIKE = 0.2


def note_missed(active: ActiveTurn) -> list[Operation]:
    """For a turn's commit, with the vector that the turn has made anyway."""
    turn, route, text = active.turn, active.run.journal.get(ROUTE, Route), active.request
    if not (turn.over and turn.path in ("agent", "plan") and route) or active.vector is None:
        return []
    if turn.message.quoted or (not turn.corrects and (turn.command or turn.message.intent)):
        return []
    if len(text) > MAX_CHARACTERS or without_secrets(text) != text or _leans(active, route):
        return []
    # After "not what I meant", or a no to "did you mean", it is the earlier message that was missed.
    question = active.conversation.question if route.asked_about else None
    value = {
        "encoder": active.host.memory.embedder.name,
        "user": user_of(turn.origin),
        "nearest": None if turn.corrects else _nearest(active, route),
        "answered": turn.status == "done" and turn.usage.model_calls > 0,
        "cost": [
            turn.usage.model_calls,
            turn.usage.tokens,
            turn.usage.microdollars,
            turn.usage.unpriced_calls,
        ],
    }
    # A byte a dimension is exact enough for grouping.
    packed = np.round(active.vector * 127 / np.abs(active.vector).max()).astype(np.int8).tobytes()
    key = turn.corrects or (question and question.turn) or turn.key
    return [Put(MISSED, key, value, packed, RETENTION)]


def _nearest(active: ActiveTurn, route: Route) -> str | None:
    """Some built-in intent is the router's best for any message, however unlike."""
    shipped = any(entry.shipped for entry in active.host.catalog.entries(route.best or ""))
    return route.intent or (None if shipped and route.confidence < _LEAST_LIKE else route.best)


def _leans(active: ActiveTurn, route: Route) -> bool:
    """ "Yes please" and "the second one" mean nothing by themselves."""
    if route.reason in (guards.LEANS, guards.MAY_ANSWER):
        return True
    if not active.conversation.asked or active.turn.corrects:
        return False
    return guards.begins_as_answer(read(active.request, active.run.caller.language))
