"""The reflection's one model call: what it is shown, and the form of its answer."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import Field

from agent.model import Proposal
from agent.prompts import prompt
from agent.reflector.backlog import QueuedTurn
from memory.entries import Entry
from memory.history import Exchange
from memory.recall.ranking import Ranking
from memory.service import Memory

MOST_KNOWN = 24
MOST_CALLS = 8
TEXT_BUDGET = 9000  # Characters of the users' messages, in all.


class Claim(Proposal):
    action: Literal["add", "merge", "supersede"] = "add"
    target: int | None = None


class Fact(Claim):
    text: str
    quote: str
    kind: Literal["fact", "note"] = "fact"


class Lesson(Claim):
    turn: int
    situation: str
    problem: str
    advice: str
    general: str = ""


class Reflection(Proposal):
    facts: list[Fact] = Field(default=[])
    lessons: list[Lesson] = Field(default=[])


async def neighbours(memory: Memory, turns: Sequence[QueuedTurn]) -> list[Entry]:
    """The entries nearest to any of the turns. A small scope's are all shown."""
    texts = [turn.exchange.text for turn in turns]
    vectors = await memory.embedder.embed_many(texts)
    index = await memory.cache.index(turns[0].origin.scope)
    places: dict[int, int] = {}
    for number, text in enumerate(texts):
        vector = None if vectors is None else vectors[number]
        ranking = Ranking(
            [index], text, vector, ("active", "pending", "rejected"), ("fact", "lesson", "note")
        )
        for place, (row, _, _) in enumerate(ranking.best(2 * MOST_KNOWN)):
            places[row] = min(place, places.get(row, place))
    entries = (index.entry(row) for row in sorted(places, key=places.__getitem__))
    return [entry for entry in entries if not entry.untrusted][:MOST_KNOWN]


def messages(turns: Sequence[QueuedTurn], known: Sequence[Entry], attempt: int) -> list[dict[str, Any]]:
    """Each attempt shows less, in case the last one overflowed a small model."""
    room = min(TEXT_BUDGET // len(turns), 3000) // attempt
    shown = {
        "known": [_known(number, entry) for number, entry in enumerate(known[: MOST_KNOWN // attempt], 1)],
        "turns": [_turn(number, turn, room) for number, turn in enumerate(turns, 1)],
    }
    return [
        {"role": "system", "content": prompt("reflect")},
        {"role": "user", "content": json.dumps(shown, ensure_ascii=False)},
    ]


def _known(number: int, entry: Entry) -> dict[str, Any]:
    rejected = entry.status == "rejected"
    return _filled(
        id=number, kind=entry.kind, about=entry.speaker_name, text=entry.text[:400], rejected=rejected
    )


def _turn(number: int, turn: QueuedTurn, room: int) -> dict[str, Any]:
    return _filled(
        turn=number,
        date=f"{datetime.fromtimestamp(turn.exchange.at, UTC):%Y-%m-%d}",
        speaker=turn.origin.group and turn.exchange.speaker_name,
        corrects=turn.corrects and _exchange(turn.corrects, room // 2),
        **_exchange(turn.exchange, room),
        disliked=turn.disliked,
    )


def _exchange(exchange: Exchange, room: int) -> dict[str, Any]:
    calls = [
        _filled(
            tool=action.tool,
            arguments=action.arguments[:200],
            result="ok" if action.ok else (action.error or "failed")[:200],
            passing=not action.ok and action.retryable,
        )
        for action in exchange.actions[-MOST_CALLS:]
    ]
    status = exchange.status != "done" and exchange.status
    return _filled(
        user=exchange.text[:room], calls=calls, assistant=exchange.reply[: room // 3], status=status
    )


def _filled(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
