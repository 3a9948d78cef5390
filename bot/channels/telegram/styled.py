"""Text with Telegram's formatting, and cutting it into messages."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any

import regex

LONGEST = 4096  # UTF-16 units.
MOST_ENTITIES = 90  # Telegram drops formatting after about 100.
_BREAKS = [re.compile(mark) for mark in (r"\n\n", r"\n", r"[.!?] |[。！？；]", r"\s|[，、]")]
_UNSENDABLE = re.compile("[\0\ud800-\udfff]")
_WHOLE = ("pre", "code", "text_link", "bold", "italic", "strikethrough")


@dataclass(frozen=True, slots=True)
class Span:
    type: str
    start: int
    end: int
    details: dict[str, str] = field(default_factory=dict)  # A link's url, or a block's language.


@dataclass(frozen=True, slots=True)
class Styled:
    text: str
    spans: tuple[Span, ...] = ()

    def cut(self, start: int, end: int) -> "Styled":
        spans = (
            replace(span, start=max(span.start, start) - start, end=min(span.end, end) - start)
            for span in self.spans
            if max(span.start, start) < min(span.end, end)
        )
        return Styled(self.text[start:end], tuple(spans))

    def entities(self) -> list[dict[str, Any]]:
        units = _units(self.text) if self.spans else []
        return [
            {"type": span.type, "offset": units[span.start], "length": units[span.end] - units[span.start]}
            | span.details
            for span in sorted(self.spans, key=lambda span: (span.start, -span.end))
        ]

    def plain(self) -> "Styled":
        """With each link's address written out, so that nothing is lost."""
        text = self.text
        for span in sorted(self.spans, key=lambda span: -span.end):
            url = span.details.get("url", "")
            if url.startswith("http") and url != self.text[span.start : span.end]:
                text = f"{text[: span.end]} ({url}){text[span.end :]}"
        return Styled(text)


def sendable(text: str) -> str:
    return _UNSENDABLE.sub("\ufffd", text)


def split(whole: Styled) -> list[Styled]:
    """Parts that Telegram accepts. Only white space at their ends is dropped."""
    text, parts, start = whole.text, [], 0
    whole, units = Styled(sendable(text), whole.spans), _units(text)
    while found := re.compile(r"\S").search(text, start):
        # Indentation stays, since it may be code's.
        start = max(start, text.rfind("\n", start, found.start()) + 1, found.start() - 200)
        end = _end(whole, units, start)
        if shown := text[start:end].rstrip():
            parts.append(whole.cut(start, start + len(shown)))
        start = end
    return parts


def _end(whole: Styled, units: list[int], start: int) -> int:
    text, limit = whole.text, bisect_right(units, units[start] + LONGEST) - 1
    spans = sorted((span for span in whole.spans if span.end > start), key=lambda span: span.start)
    if len(spans) > MOST_ENTITIES:
        limit = min(limit, max(spans[MOST_ENTITIES].start, start + 1))
    if limit == len(text):
        return limit
    # What fits in a message of its own is not cut.
    kept = [
        span
        for span in spans[: MOST_ENTITIES + 1]
        if span.type in _WHOLE and span.start >= start and units[span.end] - units[span.start] <= LONGEST
    ]
    if moved := [span.start for span in kept if start < span.start < limit < span.end]:
        limit = min(moved)
    for mark in _BREAKS:
        for found in reversed(list(mark.finditer(text, (start + limit) // 2, limit))):
            if not any(span.start < found.end() < span.end for span in kept):
                return found.end()
    # Not within an emoji, nor between a letter and its accent.
    edges = (start + found.start() for found in regex.finditer(r"\X", text[start : limit + 1]))
    return edge if (edge := max(edges)) > start else limit


def _units(text: str) -> list[int]:
    """The UTF-16 offset of each character, and of the end."""
    return list(accumulate((1 + (char > "\uffff") for char in text), initial=0))
