"""The schema that a server holds a small model's reflection to. It admits only what the turns could teach."""

import re
from collections.abc import Sequence

from agent.model.schemas import Schema, exactly
from agent.reflector.backlog import QueuedTurn
from agent.reflector.evidence import LONGEST_FACT, LONGEST_PART, MOST_CLAIMS

MOST_QUOTES = 40
MOST_LESSONS = 2
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n")


def reflection_schema(turns: Sequence[QueuedTurn], known: int) -> Schema:
    """`known` is how many entries the model is shown."""
    action: Schema = {"action": {"const": "add"}}
    if known:
        action = {
            "action": {"enum": ["add", "merge", "supersede"]},
            "target": {"enum": [*range(1, known + 1), None]},
        }
    # A small model cannot copy letter for letter, so it picks the quote, and then says what that means.
    quotes = _statements(turns)
    # A text that runs on is ended one character too late to be kept.
    fact = exactly(quote={"enum": quotes}, text=_text(LONGEST_FACT + 1), **action)
    troubled = [number for number, turn in enumerate(turns, 1) if _went_wrong(turn)]
    parts = dict.fromkeys(("situation", "problem", "advice"), _text(LONGEST_PART))
    lesson = exactly(turn={"enum": troubled}, **parts, **action)
    return exactly(
        facts=_list(fact, min(2 * len(quotes), MOST_CLAIMS)),
        lessons=_list(lesson, min(len(troubled), MOST_LESSONS)),
    )


def _statements(turns: Sequence[QueuedTurn]) -> list[str]:
    sentences = (part.strip() for turn in turns for part in _SENTENCE_END.split(turn.exchange.text))
    stated = (one for one in sentences if 0 < len(one) <= LONGEST_FACT and not one.endswith(("?", "？")))
    return list(dict.fromkeys(stated))[-MOST_QUOTES:]


def _went_wrong(turn: QueuedTurn) -> bool:
    return bool(turn.corrects or turn.disliked) or not all(action.ok for action in turn.exchange.actions)


def _text(longest: int) -> Schema:
    return {"type": "string", "maxLength": longest}


def _list(item: Schema, most: int) -> Schema:
    return {"type": "array", "items": item, "maxItems": most} if most else {"const": []}
