"""Reads each stretch of one message once, however many patterns ask."""

from router.intents.model import Slot
from router.situation import Situation
from router.slots.base import Span
from router.stages import spans
from router.stages.spans import Found
from router.text.message import Message

_NAMED = ("choice", "place", "zone")  # Any word may be in a name: Can Tho.


class Captures:
    def __init__(self, message: Message, situation: Situation) -> None:
        self.message = message
        self.situation = situation
        words = message.phrases("unslotted")
        self._unslotted = sum(1 << place for place, key in enumerate(message.keys) if words.at((key,)))
        self._parsed: dict[tuple[str, str, int, int], Span | None] = {}
        self._texts: dict[tuple[int, int], str] = {}
        self._found: dict[tuple[str, str], list[Found]] = {}

    def parse(self, slot: Slot, language: str, start: int, end: int) -> Span | None:
        if slot.verbatim:
            return slot.exact.parse(self.message.typed_between(start, end), language, self.situation)
        if self._unslotted >> start & (1 << end - start) - 1 and slot.type not in _NAMED:
            return None
        key = (slot.kind, language, start, end)
        if key not in self._parsed:
            if (text := self._texts.get((start, end))) is None:
                text = self._texts[start, end] = self.message.plain_between(start, end)
            if slot.type == "expression" and self.message.gap(end).startswith("!"):  # It may be a factorial.
                text += "!"
            self._parsed[key] = slot.exact.parse(text, language, self.situation)
        return self._parsed[key]

    def read(self, slot: Slot, language: str, start: int, end: int) -> Span | None:
        """Like `parse`, for edges that may be a word off."""
        for found in self.everywhere(slot, language):
            if (found.start, found.end) == (start, end):
                return self.parse(slot, language, start, end) or found.span
        between = self.message.typed_between if slot.verbatim else self.message.plain_between
        return self.parse(slot, language, start, end) or slot.reader.parse(
            between(start, end), language, self.situation
        )

    def find(self, slot: Slot, language: str, start: int, end: int) -> list[Found]:
        touching = [f for f in self.everywhere(slot, language) if f.start < end and start < f.end]
        if all(start <= found.start and found.end <= end for found in touching):
            return touching
        return spans.find(slot, self.message, start, end, language, self.situation)

    def may_be_time(self, slot: Slot, language: str, start: int, end: int) -> bool:
        """A cheap test: beside free text, a time could begin or end at any word."""
        if end - start <= 2 and self.message.only_numbers(start, end):
            return True  # A bare "7" or "6:30", which only a pattern shows to be a time.
        for found in self.everywhere(slot, language):
            if found.start <= start and end <= found.end:
                if (found.start, found.end) == (start, end):
                    self._parsed.setdefault((slot.kind, language, start, end), found.span)
                return True
        return False

    def everywhere(self, slot: Slot, language: str) -> list[Found]:
        key = (slot.kind, language)
        if key not in self._found:
            size = len(self.message.keys)
            self._found[key] = spans.find(slot, self.message, 0, size, language, self.situation)
        return self._found[key]
