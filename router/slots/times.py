"""The `when`, `time_of_day`, `date` and `recurrence` slots."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import islice

from router.situation import Situation
from router.slots import instants
from router.slots.base import CHANGED_TIME, SEVERAL_TIMES, Span
from router.slots.clock import may_be_tomorrows, period_of, readings
from router.slots.days import day_of
from router.slots.duration import length_of
from router.slots.free_text import Unmarked
from router.slots.grammar import Grammar, fold, grammar
from router.slots.mentions import mentions
from router.slots.numerals import UnreadableError
from router.slots.places import zone_of
from router.slots.repeats import rule_of, rule_text
from router.slots.series_end import lasts, seconds_in, step_of
from router.slots.time_phrases import ENDS, Phrase, scanner

MAX_PHRASES = 16
ONLY_AN_END = "it only says when a series ends"
_CONTEXT = 120  # Characters on each side of a time that can show whose it is.
_BARE_CLOCK = {"hour", "minute", "seconds"}
_PIECES = ("day_piece", "period_piece", "clock_piece", "count_piece", "repeat_piece", "zone_piece")


class _TimeSlot(ABC):
    def find(self, text: str, language: str, situation: Situation) -> list[Span]:
        pack, folded = grammar(language), fold(text, language)
        spans: list[Span] = []
        phrases = list(islice(scanner(pack, self._pieces()).phrases(folded), 4 * MAX_PHRASES))
        for phrase in _with_ends(phrases, folded) if ENDS in self._pieces() else phrases:
            if not self._wanted(phrase) or _is_in_text(phrase, folded):
                continue
            if len(spans) == MAX_PHRASES:
                return [*spans, Span(phrase.start, len(text), None, SEVERAL_TIMES)]
            _check_surroundings(phrase, folded, isinstance(self, When) and self.existing)
            spans.append(self._span(phrase, situation))
        return spans

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        pack, folded = grammar(language), fold(text, language)
        phrase = self._whole(folded, pack)
        if not phrase and (short := pack.regex("short_time").fullmatch(folded)):
            # "7" and "tomorrow 7" are times only where one is expected.
            phrase = self._whole(short.expand(pack.phrases["short_time_in_full"][0]).strip(), pack)
        if not phrase or not self._wanted(phrase):
            return None
        phrase.start, phrase.end = 0, len(text)
        return self._span(phrase, situation)

    def _whole(self, text: str, pack: Grammar) -> Phrase | None:
        lead = pack.regex("time_lead", edges=False).match(text)
        for start in (0, lead.end()) if lead else (0,):
            phrase = scanner(pack, self._pieces()).phrase_at(text, start)
            if phrase and phrase.end == len(text):
                # "By 5pm" is 5pm, but "by Friday" is any day until then, and "by 5 minutes" moves a time.
                if start and lead and lead["by"] and (isinstance(self, Date) or phrase.has("bare")):
                    phrase.problem = CHANGED_TIME
                return phrase
        return None

    def _span(self, phrase: Phrase, situation: Situation) -> Span:
        if phrase.problem:
            return Span(phrase.start, phrase.end, None, phrase.problem)
        try:
            now = situation.now.astimezone(situation.zone or UTC).replace(microsecond=0)
            return self._read(phrase, now, situation.zone is None)
        except UnreadableError as error:
            return Span(phrase.start, phrase.end, None, str(error))

    def _pieces(self) -> tuple[str, ...]:
        return _PIECES

    def _wanted(self, phrase: Phrase) -> bool:
        return bool(phrase.fields.keys() - {"zone"})

    @abstractmethod
    def _read(self, phrase: Phrase, now: datetime, no_zone: bool) -> Span: ...


def _with_ends(phrases: list[Phrase], text: str) -> list[Phrase]:
    """Adds an end that stands apart from its series. It has no value until the two are parsed as one."""
    series = next((phrase for phrase in phrases if phrase.repeats and not phrase.bounded), None)
    if series is None:
        return phrases
    for opening in series.pack.regex("time_opening", edges=False).finditer(text):
        end = scanner(series.pack, (ENDS,)).end_at(text, opening.start())
        if end and not series.start <= end.start < series.end and _may_end(end, series):
            end.problem = ONLY_AN_END
            apart = [phrase for phrase in phrases if phrase.end <= end.start or end.end <= phrase.start]
            return sorted([*apart, end], key=lambda phrase: phrase.start)
    return phrases


def _may_end(end: Phrase, series: Phrase) -> bool:
    """ "Walk for 30 minutes" and "do it 20 times" are the task's own words."""
    with suppress(UnreadableError):
        return not end.has("count") and (
            not end.has("lasting") or seconds_in(lasts(end)) > step_of(rule_of(series))
        )
    return False


def may_end_a_series(text: str, language: str) -> bool:
    """Whether free text beside a repeat holds a count, which may be the task's or the series'."""
    return grammar(language).regex("several_times").search(fold(text, language)) is not None


def without_period(text: str, language: str) -> str:
    """ "This morning at 8" as "today at 8", so that an answer can name another part of the day."""
    pack = grammar(language)
    days = {offset: word for word, offset in reversed(pack.words["near_day"].items())}
    text = pack.regex("night_day").sub(
        lambda day: days[pack.words["night_day"][day[0]].split()[0]], fold(text, language)
    )
    return " ".join(pack.regex("said_period").sub(" ", text).split())


def _is_in_text(phrase: Phrase, text: str) -> bool:
    """In "remind me to tell Jo dinner is at 7pm", the time is dinner's and not the reminder's."""
    before, after = text[: phrase.start][-_CONTEXT:], text[phrase.start :][:_CONTEXT]
    marked = "¦".join(side.replace("¦", " ") for side in (before, after))
    return phrase.pack.regex("time_in_text", edges=False).search(marked) is not None


def _check_surroundings(phrase: Phrase, text: str, existing: bool) -> None:
    """ "Before 5pm" and "5pm or so" are not "5pm"."""
    pack = phrase.pack
    after = pack.regex("time_changed_after", edges=False).match(text, phrase.end)
    moved = existing and pack.follows("time_moved_before", text, phrase.start)
    if after or (pack.follows("time_changed_before", text, phrase.start) and not moved):
        phrase.problem = CHANGED_TIME
    place = phrase.has("hour", "named_hour") and pack.regex("time_place_after", edges=False).match(
        text, phrase.end
    )
    if place and any(
        m.start == len("in ") for m in mentions(f"in {text[place.end() : place.end() + 40]}", pack)
    ):
        phrase.problem = "it may be the time in that place"
    if lead := pack.follows("time_lead_before", text, phrase.start):
        phrase.start = lead.start()


@dataclass(frozen=True)
class When(_TimeSlot):
    repeats: bool = False
    bare_duration: bool = False
    morning: bool = False
    existing: bool = False
    local: bool = False

    def _pieces(self) -> tuple[str, ...]:
        extra = ("bare_piece",) * self.bare_duration + ("alarm_piece",) * self.morning
        if self.bare_duration and not (self.morning or self.repeats):
            extra += ("timer_piece",)
        return (ENDS,) * self.repeats + _PIECES + extra

    def _span(self, phrase: Phrase, situation: Situation) -> Span:
        span = super()._span(phrase, situation)
        # What is past in UTC may be fine where the user is, so the zone is worth asking for.
        if situation.zone is None and span.problem == instants.PAST and not phrase.has("back", "zone"):
            return Span(span.start, span.end, None, span.problem, needs_zone=True)
        # Unlike "in an hour" and "5pm UTC", "at 5pm" is another instant on someone else's clock.
        if self.local and not span.problem and phrase.has("hour", "named_hour") and not phrase.has("zone"):
            dated = phrase.repeats or day_of(phrase, situation.now.astimezone(situation.zone or UTC).date())
            return replace(span, extra={**span.extra, "local": "day" if dated else "time"})
        return span

    def _read(self, phrase: Phrase, now: datetime, no_zone: bool) -> Span:
        if phrase.has("back"):
            raise UnreadableError(instants.PAST)
        if phrase.repeats:
            return self._repeating(phrase, now, no_zone)
        if phrase.has("ahead", "bare") and not phrase.has("hour", "named_hour"):
            return Span(phrase.start, phrase.end, instants.counted(phrase, now).isoformat())
        if self.bare_duration and not self.morning and phrase.fields.keys() <= _BARE_CLOCK:
            raise UnreadableError("it may be a length of time")  # "a timer for 20", "for 15:00"
        if self.existing and not phrase.has("zone") and (fitting := list(_fitting(phrase, now))):
            named_day = day_of(phrase, now.date()) is not None
            any_of = [moment.isoformat() if named_day else f"{moment:%H:%M}" for moment in fitting]
            return Span(phrase.start, phrase.end, fitting[0].isoformat(), None, no_zone, {"any_of": any_of})
        if not phrase.has("zone"):
            moment = instants.once(phrase, now, self.morning)
            return Span(phrase.start, phrase.end, moment.isoformat(), needs_zone=no_zone)
        if not (zone := zone_of(phrase.fields["zone"], phrase.pack.language.code)):
            raise UnreadableError("it is not clear which time zone is meant")
        there = now.astimezone(zone)
        if day_of(phrase, there.date()) != day_of(phrase, now.date()):
            raise UnreadableError("it is another day in that time zone")
        moment = instants.once(phrase, there, False)
        return Span(phrase.start, phrase.end, moment.astimezone(zone if no_zone else now.tzinfo).isoformat())

    def _repeating(self, phrase: Phrase, now: datetime, no_zone: bool) -> Span:
        if not self.repeats:
            raise UnreadableError("it repeats")
        if phrase.has("zone") and zone_of(phrase.fields["zone"], phrase.pack.language.code) != now.tzinfo:
            raise UnreadableError("it repeats in another time zone")
        first, rule = instants.repeating(phrase, now, self.morning)
        needs_zone = no_zone and ("BY" in rule or "UNTIL" in rule)
        return Span(phrase.start, phrase.end, first.isoformat(), None, needs_zone, {"repeat": rule})


@dataclass(frozen=True)
class TimeOfDay(Unmarked):
    """What the "7" of "my 7 o'clock alarm" may mean: ["07:00", "19:00"]."""

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        span = When(existing=True).parse(text, language, situation)
        times = span.extra.get("any_of") if span else None
        return Span(0, len(text), times) if times and "T" not in times[0] else None


def _fitting(phrase: Phrase, now: datetime) -> Iterator[datetime]:
    """Each moment that the phrase may mean: "7 o'clock" has two."""
    halves = [{"meridiem": "am"}, {"meridiem": "pm"}] if len(readings(phrase)) == 2 else [{}]
    for half in halves:
        with suppress(UnreadableError):
            yield instants.once(replace(phrase, fields=phrase.fields | half), now, False)


@dataclass(frozen=True)
class Date(_TimeSlot):
    parts: bool = False
    past: bool = False

    def _pieces(self) -> tuple[str, ...]:
        return ("day_piece", "date_piece", "count_piece", "repeat_piece") + ("period_piece",) * self.parts

    def _read(self, phrase: Phrase, now: datetime, no_zone: bool) -> Span:
        counted = phrase.fields.get("ahead")
        if phrase.repeats or (counted and length_of(counted, phrase.pack).seconds):
            raise UnreadableError("it names no one day")
        day = day_of(phrase, now.date()) or now.date()
        if (day < now.date()) != self.past:
            raise UnreadableError("that day has not passed" if self.past else "that day has already passed")
        part = period_of(phrase) if self.parts else None
        if part and not day_of(phrase, now.date()) and may_be_tomorrows(part, now.hour):
            raise UnreadableError("it may be today or tomorrow")
        needs_zone = no_zone and not phrase.has("day", "first")
        return Span(
            phrase.start, phrase.end, day.isoformat(), None, needs_zone, {"part": part} if part else {}
        )


@dataclass(frozen=True)
class Recurrence(_TimeSlot):
    def _pieces(self) -> tuple[str, ...]:
        return (ENDS, *_PIECES)

    def _wanted(self, phrase: Phrase) -> bool:
        return phrase.repeats

    def _read(self, phrase: Phrase, now: datetime, no_zone: bool) -> Span:
        options = readings(phrase)
        if phrase.has("zone"):
            raise UnreadableError("a rule cannot hold a time zone")
        if phrase.bounded:
            return Span(phrase.start, phrase.end, instants.repeating(phrase, now, False)[1])
        if len(options) > 1 or (period_of(phrase) and not options):
            raise UnreadableError(instants.AM_OR_PM if options else instants.NO_TIME)
        return Span(phrase.start, phrase.end, rule_text(rule_of(phrase), options[0] if options else None))
