"""Lets a reader take a span that a tagger or a user's answer has cut a word too wide or too narrow."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from router.situation import Situation
from router.slots.base import SlotType, Span
from router.slots.grammar import fold, grammar

_PUNCTUATION = ' \n,;:!?"“”「」，。；：！？、'


@dataclass(frozen=True)
class Forgiving:
    """Reads "in Paris," as "Paris", and a time's "20 minutes" as "in 20 minutes"."""

    exact: SlotType
    type: str

    def find(self, text: str, language: str, situation: Situation) -> list[Span]:
        return self.exact.find(text, language, situation)

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        for form in self._forms(text, language):
            if form and (span := self.exact.parse(form, language, situation)):
                return replace(span, start=0, end=len(text))
        return None

    def _forms(self, text: str, language: str) -> Iterator[str]:
        yield text
        pack, bare = grammar(language), text.rstrip(".").strip(_PUNCTUATION)
        if self.type == "expression":  # In a sum, "of", "by" and "!" are operators.
            yield text.rstrip(".").strip(_PUNCTUATION.replace("!", ""))
            return
        # "From" and "to" change a time, but only say what a place or an amount is for.
        kind = "time_span" if self.type in ("when", "date", "recurrence") else "span"
        folded, starts, ends = fold(bare, language), [0], [len(bare)]
        while lead := pack.regex(f"{kind}_lead", edges=False).match(folded, starts[-1]):
            starts.append(lead.end())
        if tail := pack.regex(f"{kind}_tail", edges=False).search(folded):
            ends.append(tail.start())
        forms = dict.fromkeys(bare[start:end].strip() for start in starts for end in ends)
        yield from (form for form in forms if form != text)
        # The "3 days" of "a forecast for 3 days" is not the day that comes after them.
        lasting = self.type == "date" and pack.regex("whole_duration").fullmatch(folded)
        if kind == "time_span" and bare and not lasting:
            yield from (form.format(bare) for form in pack.phrases["time_with_lead"])
