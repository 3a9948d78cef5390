"""Finds that a message asks for a routine: it is a schedule, and around it any other request.

No pattern or example could list all that may be scheduled. So the time is cut out, and the rest is routed.
"""

from dataclasses import dataclass
from datetime import datetime

from bot.skills.catalog import Catalog
from bot.turns.routines.steps import StepReader
from bot.turns.routing import Routing
from memory.origin import Origin
from router import Decision, Message, Situation
from router.intents.model import Slot
from router.router import BACKGROUND
from router.situation import ANY_TIME
from router.slots.base import Span
from router.slots.clock import period_of
from router.slots.grammar import grammar
from router.slots.instants import AM_OR_PM, NO_TIME
from router.slots.time_phrases import scanner
from router.slots.times import ONLY_AN_END, Recurrence, TimeOfDay, When
from router.stages import guards, spans
from router.stages.reading import Reading
from router.stages.spans import Found
from router.text.message import MAX_CHARACTERS

CREATE = "routine.create"
_USUAL_HOURS = {"morning": 7, "afternoon": 3, "evening": 7, "night": 9}
_EARLIEST_HOUR = 6  # "Every day at 7" is the morning, but "at 5" is asked about.


@dataclass(frozen=True, slots=True)
class Schedule:
    """A message's time, and the request that is left without it."""

    text: str
    span: Span
    repeats: bool
    before: str  # The words before it.
    rest: Message


async def routine_request(
    catalog: Catalog,
    routing: Routing,
    origin: Origin,
    message: Message,
    situation: Situation,
    usual: Decision,
) -> Decision | None:
    """None leaves the message to the `usual` decision, which the router made of it as a whole."""
    intent = catalog.intent(CREATE, message.language)
    if intent is None or not (language := message.language) or not message.keys:
        return None
    if len(message.text) > MAX_CHARACTERS or routing.refuses(message) or usual.reason == BACKGROUND:
        return None
    pack = grammar(language)
    if usual.intent:
        taken = catalog.intent(usual.intent, language)
        if not (taken and taken.shipped and pack.regex("routine_frame").search(pack.fold(message.plain))):
            return None
    if (schedule := _schedule(message, intent.slots["when"], situation)) is None:
        return None
    rest, span = schedule.rest, schedule.span
    setup = pack.regex("routine_setup").match(pack.fold(rest.plain))
    rest = _trimmed(rest.part(rest.plain[setup.end() :])) if setup else rest
    folded, before = pack.fold(rest.plain), pack.fold(schedule.before)
    sends = bool(setup or pack.regex("routine_send").match(folded))
    framed = sends or bool(pack.regex("routine_tell").match(folded))
    leads = not before or bool(pack.regex("routine_frame").fullmatch(before))

    # "Tell me the weather tomorrow at 5pm" and "what is on every Monday" ask about those times.
    if schedule.repeats:
        plain = not (guards.is_request(rest) or usual.intent) and routing.router.match(rest, situation)
        possible = framed or not before or plain
    else:
        timed = span.problem in (None, AM_OR_PM) or (leads and sends and span.problem == NO_TIME)
        possible = timed and framed and (not before or (leads and not usual.intent) or sends)
    if not (possible and rest.keys):
        return None

    first = ANY_TIME.now if span.problem else datetime.fromisoformat(span.value)
    reader = StepReader(catalog, routing, origin, Situation(first, situation.zone, language))
    steps = await reader.read(rest)
    if usual.intent and (any(map(reader.writes, steps)) if steps else usual.stage == "pattern"):
        return None
    if not steps:  # It would cost model calls at every firing, so the wish must be beyond doubt.
        clear = (leads and (sends or span.problem != NO_TIME)) or (sends and schedule.repeats)
        limited = rest.phrases("limits").find(rest.keys) or pack.regex("routine_reminder").search(folded)
        if limited or not (framed and clear):
            return None
    reading = Reading(intent, language, {"what": rest.plain})
    reading.take(intent.slots["when"], span, schedule.text)
    decision = reading.decide(message, "pattern")
    return decision if decision.intent else None


def _schedule(message: Message, slot: Slot, situation: Situation) -> Schedule | None:
    language, (start, end) = message.language or "", message.bounds
    times = spans.find(slot, message, start, end, language, situation)
    series = [one for one in times if _repeats(one.text, language, situation)]
    clocked = [one for one in times if one.span.problem in (None, AM_OR_PM)]
    if not times or len(series) > 1:
        return None
    main = _without_subject((series or clocked or times)[0], message, situation)
    if not series and main.start > start and message.phrases("binding").before(message.keys, main.start):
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
    space = " " if grammar(language).language.traits.spaced else ""
    rest = _trimmed(message.part(space.join(filter(None, kept))))
    span = _with_usual_hour(text, span, bool(series), language, situation)
    return Schedule(text, span, bool(series), kept[0], rest)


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
