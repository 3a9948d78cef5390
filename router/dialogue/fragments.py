"""Reads a few words as new values for some of a request's slots: "in Lima tomorrow", "5 people"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, timedelta

from router.intents.model import Slot
from router.slots import slot_type
from router.slots.base import Span
from router.slots.moving import moved, rule_at
from router.stages.captures import Captures
from router.stages.marking import assign, typed_values
from router.stages.profile import Profile
from router.stages.reading import Reading
from router.stages.spans import Found

_EXTRAS = {"when": ("repeat", "any_of"), "date": ("part",)}  # What a reader gives beside its value.
_UNITS = (3600, 60, 1)


class Fragment:
    """The words from `start` to `end`, and the reading that their values go into."""

    def __init__(self, profile: Profile, reading: Reading, captures: Captures, start: int, end: int) -> None:
        self._profile, self._reading, self._captures = profile, reading, captures
        self._start, self._end = start, end
        self._old = dict(reading.values)
        self.taken: set[str] = set()
        self.rest = [place for place in range(start, end) if place in captures.message.kept]

    def take_values(self) -> None:
        """Afterwards `rest` has the places of the words that are in no value."""
        if self._shift() and not any(slot.type == "when" for slot in self._reading.intent.slots.values()):
            return
        for slot, found in list(self._typed()) or self._bare():
            if slot.name in self.taken:
                self._reading.refuse(f"slot '{slot.name}' is given more than once")
            self._take(slot, found)
            self.rest = [place for place in self.rest if not found.start <= place < found.end]

    def content(self, *kinds: str) -> list[int]:
        """Those of `rest` that are neither function words nor in these lists."""
        keys, phrases = self._captures.message.keys, self._captures.message.phrases
        little = {
            place
            for kind in ("function", "later", "earlier", *kinds)
            for place in phrases(kind).covered(keys)
        }
        return [place for place in self.rest if place not in little]

    def _typed(self) -> Iterator[tuple[Slot, Found]]:
        labels = list(self._captures.message.keys)
        for slots, everywhere in typed_values(self._reading.intent, self._captures):
            found = [one for one in everywhere if self._start < one.end <= self._end]
            pairs = (
                assign(slots, found, self._profile.cues(self._captures.message), tuple(labels))
                if len(slots) > 1
                else []
            )
            # With no cue, "what about yen" changes the last of the slots that were filled.
            usual = max(reversed(slots), key=lambda slot: slot.name in self._old)
            for slot, one in pairs or [(usual, one) for one in found if self._may_guess(usual)]:
                labels[one.start : one.end] = [f"{{{slot.name}}}"] * (one.end - one.start)
                yield slot, one

    def _may_guess(self, slot: Slot) -> bool:
        """Where data is changed, a number with no cue does not fill a slot that was left out."""
        return slot.required or slot.name in self._old or slot.type != "number" or not self._profile.precision

    def _bare(self) -> list[tuple[Slot, Found]]:
        """What a reader takes only when it is told where to look: the "6" of "make it 6"."""
        if not (content := self.content()):
            return []
        start, end = content[0], content[-1] + 1
        text, language = self._captures.message.plain_between(start, end), self._reading.language
        found = []
        for slot in self._reading.intent.slots.values():
            placed = slot.free or not slot.options.get("search", True)  # Any word would fit.
            span = None if placed else self._captures.read(slot, language, start, end)
            if slot.type == "when" and slot.name in self._old:
                span = span or self._clock(text)
            if span and self._may_guess(slot):
                found.append((slot, Found(start, end, text, span)))
        found = [pair for pair in found if pair[0].name in self._old] or found
        return found if len(found) == 1 else []

    def _clock(self, text: str) -> Span | None:
        """With `any_of`: "730" gives both 07:30 and 19:30."""
        reader = Slot("", "when", {"existing": True, "morning": True}).reader
        text = re.sub(r"\A(\d\d?)(\d\d)\Z", r"\1:\2", text)
        span = reader.parse(text, self._reading.language, self._captures.situation)
        return span if span and "any_of" in span.extra else None

    def _take(self, slot: Slot, found: Found) -> None:
        reading, span = self._reading, found.span
        if slot.type == "when" and slot.name in self._old and not slot.options.get("existing"):
            span = self._moved(slot, found)
        elif span.problem is None:  # The rival slot's reader may have found it, with other limits.
            own = self._captures.read(slot, reading.language, found.start, found.end)
            span = own or (span if slot.type == "when" else replace(span, problem="it is out of range"))
        for other in reading.intent.slots.values():
            if slot.name in other.excludes or other.name in slot.excludes or other is slot:
                for name in (other.name, *_EXTRAS.get(other.type, ())):
                    reading.values.pop(name, None)
            elif slot.type == other.type != "number" and other.name not in self.taken:
                same = slot.name in self._old and self._old.get(other.name) == span.value
                # "And 10 km", after miles in km, turns the two round.
                reading.values |= {other.name: self._old[slot.name]} if same else {}
        reading.partial.pop(slot.name, None)
        reading.take(slot, span, found.text)
        self.taken.add(slot.name)

    def _moved(self, slot: Slot, found: Found) -> Span:
        """The new time, which keeps the parts of the old one that are not named."""
        language, situation = self._reading.language, self._captures.situation
        old = datetime.fromisoformat(self._old[slot.name]).astimezone(situation.zone)
        rule, span = self._old.get("repeat"), found.span

        def read(kind: str) -> Span | None:
            found_here = Slot("", kind).reader.parse(found.text, language, situation)
            return found_here if found_here and not found_here.problem else None

        if "repeat" in span.extra:
            return span
        if self._was_in_another_zone(slot):
            return replace(span, problem="it is unclear in which time zone it is")
        length, unit = read("duration"), self._unit(slot, old)
        if sign := self._shift():
            lengths = slot_type("duration").find(found.text, language, situation)
            if len(lengths) != 1 or lengths[0].problem:
                return replace(span, problem="it is unclear by how much")
            return self._settled(old + timedelta(seconds=sign * lengths[0].value), old)
        if length and unit:
            return _after(situation.now, length.value, old)
        if slot_type("recurrence").find(found.text, language, situation):
            return slot.reader.parse(f"{found.text} {old:%H:%M}", language, situation) or span
        if unit and (number := read("number")):
            return _after(situation.now, number.value * unit, old)
        if day := read("date"):
            new = moved(old, day=date.fromisoformat(day.value))
        elif times := self._clock(found.text):
            new = moved(old, times.extra["any_of"])
            day = times if "T" in times.extra["any_of"][0] else None
            new += timedelta(days=not day and new <= situation.now)
        else:
            return replace(span, problem=span.problem or "it is unclear") if rule else span
        return (
            replace(span, problem="it names one day of a series") if rule and day else self._settled(new, old)
        )

    def _settled(self, new: datetime, old: datetime) -> Span:
        rule, past = self._old.get("repeat"), new <= self._captures.situation.now
        extra = {"repeat": rule_at(rule, new)} if rule else {}
        return replace(_at(new, old), extra=extra, problem="it is past" if past else None)

    def _was_in_another_zone(self, slot: Slot) -> bool:
        language, situation = self._reading.language, self._captures.situation
        text = situation.previous.text if situation.previous else ""
        times = (text[span.start : span.end] for span in slot.reader.find(text, language, situation))
        return any(slot_type("zone").find(time, language, situation) for time in times)

    def _shift(self) -> int:
        """1 for "20 minutes later", -1 for "earlier", else 0."""
        keys, phrases = self._captures.message.keys, self._captures.message.phrases
        return bool(phrases("later").find(keys)) - bool(phrases("earlier").find(keys))

    def _unit(self, slot: Slot, old: datetime) -> int | None:
        """The seconds that a bare number counts, if the old time was given as a length."""
        previous, situation = self._captures.situation.previous, self._captures.situation
        if previous is None:
            return None
        # "8h30" and "9 часов" read as lengths too, but only a length moves with the clock.
        nows = (replace(situation, now=previous.at + timedelta(seconds=late)) for late in (0, 1))
        first, second = (slot.reader.find(previous.text, self._reading.language, now) for now in nows)
        if not (old.second or first != second):
            return None
        length = (old - previous.at).total_seconds()
        return next(unit for unit in _UNITS if unit == 1 or (length + 3 > unit and (length + 3) % unit < 6))


def _after(now: datetime, seconds: float, like: datetime) -> Span:
    """Never on the full minute, or the next correction would take it for a time of day."""
    moment = now + timedelta(seconds=seconds)
    return _at(moment - timedelta(seconds=moment.second == 0), like)


def _at(moment: datetime, like: datetime) -> Span:
    return Span(0, 0, moment.astimezone(like.tzinfo).isoformat(timespec="seconds"))
