"""Cuts the time out of a message: "every day at 7" from "every day at 7 send me the weather"."""

from dataclasses import dataclass
from datetime import datetime

from router import Message, Situation
from router.intents.model import Slot
from router.slots.base import Span
from router.slots.clock import period_of
from router.slots.grammar import grammar
from router.slots.instants import AM_OR_PM, NO_TIME
from router.slots.time_phrases import scanner
from router.slots.times import ONLY_AN_END, Recurrence, TimeOfDay, When
from router.stages import spans
from router.stages.spans import Found

_USUAL_HOURS = {"morning": 7, "afternoon": 3, "evening": 7, "night": 9}
_EARLIEST_HOUR = 6  # "Every day at 7" is the morning, but "at 5" is asked about.


@dataclass(frozen=True, slots=True)
class Schedule:
    """A message's time, and the request that is left without it."""

    text: str
    span: Span
    repeats: bool
    rest: Message
    opens: bool  # The message begins with it,
    leads: bool  # or has only a "tell me" before it.
    sends: bool  # The request begins with a "send me",
    framed: bool  # or with that or a "tell me".
    reminds: bool
    adjective: bool  # It is one word before others, as in "the hourly forecast".


def find_schedule(message: Message, slot: Slot, situation: Situation) -> Schedule | None:
    language, (start, end) = message.language or "", message.bounds
    times = spans.find(slot, message, start, end, language, situation)
    series = [one for one in times if _repeats(one.text, language, situation)]
    if len(series) > 1:  # "The daily forecast every morning"
        series = [one for one in series if not _is_one_word(one, language)]
        if not series:
            return None
    clocked = [one for one in times if one.span.problem in (None, AM_OR_PM)]
    if not times or len(series) > 1:
        return None
    main = _without_subject((series or clocked or times)[0], message, situation)
    binding = message.phrases("binding")
    bound = binding.before(message.keys, main.start) or binding.at(message.keys, main.start)
    if bound and main.start > start and not series:
        return None  # "Send me the forecast for 5pm"
    pieces = [main]
    for other in (one for one in times if one.end <= main.start or main.end <= one.start):
        # "Every day send me the weather at 7", or "… for a week". A "tomorrow" is the request's own.
        clock = main.span.problem == NO_TIME and TimeOfDay().parse(other.text, language, situation)
        if clock or other.span.problem == ONLY_AN_END:
            pieces.append(other)
    text = " ".join(one.text for one in pieces)
    if (span := slot.reader.parse(text, language, situation)) is None:
        return None
    edges = [start, *sorted(edge for one in pieces for edge in (one.start, one.end)), end]
    kept = [
        message.typed_between(first, last) if first < last else ""
        for first, last in zip(edges[::2], edges[1::2], strict=True)
    ]
    pack = grammar(language)
    space = " " if pack.language.traits.spaced else ""
    rest = _trimmed(message.part(space.join(filter(None, kept))))
    if setup := pack.regex("routine_setup").match(pack.fold(rest.plain)):
        rest = _trimmed(rest.part(rest.plain[setup.end() :]))
    folded = pack.fold(rest.plain)
    sends = bool(setup or pack.regex("routine_send").match(folded))
    return Schedule(
        text,
        _with_usual_hour(text, span, bool(series), language, situation),
        bool(series),
        rest,
        opens=not kept[0],
        leads=not kept[0] or bool(pack.regex("routine_frame").fullmatch(pack.fold(kept[0]))),
        sends=sends,
        framed=sends or bool(pack.regex("routine_tell").match(folded)),
        adjective=bool(kept[1]) and len(pieces) == 1 and _is_one_word(main, language),
        reminds=bool(pack.regex("routine_reminder").search(folded)),
    )


def _is_one_word(found: Found, language: str) -> bool:
    return found.end - found.start <= (1 if grammar(language).language.traits.spaced else 3)


def _repeats(text: str, language: str, situation: Situation) -> bool:
    return bool(Recurrence().find(text, language, situation))


def _without_subject(found: Found, message: Message, situation: Situation) -> Found:
    """In "the weather for tomorrow every evening at 8", "tomorrow" belongs to the weather."""
    language, keys = message.language or "", message.keys[found.start : found.end]
    for first, last in message.phrases("days").find(keys):
        if first <= 1 and found.start > message.bounds[0]:
            start, end = found.start + last, found.end
        elif last == len(keys):
            start, end = found.start, found.start + first
        else:
            continue
        text = message.plain_between(start, end) if start < end else ""
        span = When(repeats=True).parse(text, language, situation)
        if (
            span
            and _repeats(text, language, situation)
            and found.span.problem not in (None, AM_OR_PM, NO_TIME)
        ):
            return Found(start, end, text, span)
    return found


def _with_usual_hour(text: str, span: Span, repeats: bool, language: str, situation: Situation) -> Span:
    """The reply names the hour, and a default that can be corrected is better than a question."""
    pack, guess = grammar(language), None
    if span.problem == AM_OR_PM and repeats:
        guess = When(repeats=True, morning=True).parse(text, language, situation)
    elif span.problem == NO_TIME:
        phrases = scanner(pack, ("day_piece", "period_piece", "repeat_piece")).phrases(pack.fold(text))
        if hour := next(filter(None, (_USUAL_HOURS.get(period_of(one) or "") for one in phrases)), None):
            at, reader = pack.language.lists.get("at", "{}"), When(repeats=True)
            texts = (f"{text} {at.format(clock)}" for clock in (hour, f"{hour}:00"))
            guess = next(filter(None, (reader.parse(one, language, situation) for one in texts)), None)
    if guess and not guess.problem and datetime.fromisoformat(guess.value).hour >= _EARLIEST_HOUR:
        return guess
    return span


def _trimmed(message: Message) -> Message:
    return message.part(message.typed_between(*message.bounds)) if message.keys else message
