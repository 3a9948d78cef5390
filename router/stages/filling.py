"""Turns the places of slots into their values. The typed readers and the guards can still refuse."""

from collections.abc import Iterable, Sequence

from router.patterns.search import Capture
from router.stages import guards, spans
from router.stages.captures import Captures
from router.stages.free_text import take_free
from router.stages.profile import Profile, frame_keys
from router.stages.reading import Reading
from router.text.message import Message


def fill(profile: Profile, marks: Sequence[Capture], captures: Captures, trusted: bool = False) -> Reading:
    """`trusted` marks are those of an example, which no guard doubts."""
    message = captures.message
    reading = Reading(profile.entry(message.language), message.language or "en", marks=tuple(marks))
    pieces: dict[str, list[Capture]] = {}
    for mark in marks:
        pieces.setdefault(mark.slot, []).append(mark)
    for name, places in pieces.items():
        if name not in reading.intent.slots:
            reading.refuse(f"slot '{name}' does not belong to {profile.name}")
        elif reading.intent.slots[name].free:
            _take_text(reading, profile, places, captures, trusted)
        else:
            _take_value(reading, places, captures)
    if not trusted:
        reading.refuse(_frame_problem(reading, profile, message, frame_keys(message, marks)))
    return reading


def _take_text(
    reading: Reading, profile: Profile, places: list[Capture], captures: Captures, trusted: bool
) -> None:
    (name, start, end), message = places[0], captures.message
    slot = reading.intent.slots[name]
    if len(places) > 1:
        return reading.refuse(f"slot '{name}' is given more than once")
    if not (message.splits(start) and message.splits(end)):
        return reading.refuse(f"it is unclear where slot '{name}' begins and ends")
    before = reading.problem
    if not take_free(reading, slot, message, start, end, captures.situation, tagged=True):
        reading.refuse(f"slot '{name}' is not valid")
    elif reading.problem and (trusted or (name, message.keys[start:end]) in profile.habits(message).values):
        reading.problem = before
    if not trusted and _opens_with_time(reading, guards.clause_starts(message, start, end), captures):
        reading.refuse(guards.TWO_REQUESTS)
    return None


def _opens_with_time(reading: Reading, clauses: Iterable[int], captures: Captures) -> bool:
    """True of "remind me at 8am about the bins, and at 6pm about the choir"."""
    slots = (slot for slot in reading.intent.slots.values() if slot.type == "when")
    times = {found.start for slot in slots for found in captures.everywhere(slot, reading.language)}
    return not times.isdisjoint(clauses)


def _take_value(reading: Reading, places: list[Capture], captures: Captures) -> None:
    slot, language = reading.intent.slots[places[0].slot], reading.language
    texts = [captures.message.plain_between(start, end) for _, start, end in places]
    if slot.type in ("when", "date") and len(places) > 1:
        return spans.take_joined(reading, slot, texts, captures.situation)
    first, *others = (captures.read(slot, language, start, end) for _, start, end in places)
    if first is None:
        return reading.refuse(f"slot '{slot.name}' cannot be '{texts[0]}'")
    if others and not (slot.type == "choice" and all(one and one.value == first.value for one in others)):
        return reading.refuse(f"slot '{slot.name}' is given more than once")
    return reading.take(slot, first, texts[0])


def _frame_problem(reading: Reading, profile: Profile, message: Message, keys: tuple[str, ...]) -> str | None:
    """What is wrong with the words around the slots."""
    if denials := guards.negations(message.phrases, keys):
        known = profile.habits(message).negations
        if {denial for denial in denials if denial not in known} if profile.strict else not known:
            return guards.NEGATED
    for slot in reading.intent.slots.values():
        if slot.name not in reading.values and message.phrases(f"earlier_{slot.type}").find(keys):
            return guards.LEANS  # "what time is it there"
    if not any(keys) and (reading.missing or (profile.precision and not reading.intent.offer)):
        return "the message is only a value"  # "5 minutes" sets no timer.
    return None
