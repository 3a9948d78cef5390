"""Typed values found among a message's words."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from router.intents.model import Slot
from router.situation import Situation
from router.slots.base import Span
from router.stages.reading import Reading
from router.text.message import Message


class Found(NamedTuple):
    start: int  # In words.
    end: int
    text: str
    span: Span


def find(
    slot: Slot, message: Message, start: int, end: int, language: str, situation: Situation
) -> list[Found]:
    tokens = message.tokens
    offset = tokens[start].start - len(message.gap(start))
    text = message.plain[offset : tokens[end - 1].end + len(message.gap(end))]
    found = []
    for span in slot.reader.find(text, language, situation):
        first = bisect_right(tokens, offset + span.start, key=lambda token: token.end)
        last = bisect_left(tokens, offset + span.end, key=lambda token: token.start)
        if first < last:
            found.append(Found(first, last, text[span.start : span.end], span))
    return found


def take_joined(reading: Reading, slot: Slot, pieces: Sequence[str], situation: Situation) -> None:
    """One value that was said in several places: "tomorrow" and "at 5pm"."""
    text = " ".join(pieces)
    if span := slot.reader.parse(text, reading.language, situation):
        reading.take(slot, span, text)
    else:
        reading.refuse(f"slot '{slot.name}' is given more than once")
