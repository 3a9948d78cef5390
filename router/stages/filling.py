"""Reads a sentence that no pattern covers as a given intent, and accounts for every word."""

from collections.abc import Iterator
from itertools import islice, product

from router.intents.model import Slot
from router.patterns.search import Capture
from router.situation import Situation
from router.stages import guards, vocabulary
from router.stages.cues import ending_at, starting_at
from router.stages.free_text import take_free
from router.stages.profile import Profile
from router.stages.reading import Reading
from router.stages.typed_slots import fill_typed
from router.text.lexicon import phrases
from router.text.message import Message

_MOST_LAYOUTS = 64
Layout = tuple[Capture, ...]  # Where the free-text slots are.


def fill(profile: Profile, message: Message, situation: Situation) -> Reading:
    reading = Reading(profile.entry(message.language), message.language or "en")
    labels = fill_typed(reading, message, profile.cues, situation)
    rest = [place for place in message.kept if not labels[place].startswith("{")]
    layout = _layout(reading, profile, message, labels, rest)
    for name, start, end in layout:
        if not take_free(reading, reading.intent.slots[name], message, start, end, situation):
            reading.refuse(f"slot '{name}' is not valid")
    frame = _outside(rest, layout)
    denials = {found for run in vocabulary.runs(message.keys, frame) for found in guards.negations(run)}
    if denials - profile.negations if profile.strict else denials and not profile.negations:
        reading.problem = guards.NEGATED
    if profile.strict and (left := vocabulary.unknown(message.keys, frame, profile.vocabulary)):
        reading.refuse("words are left over: " + ", ".join(left))
    numbers = [message.keys[place] for place in frame if message.only_numbers(place, place + 1)]
    if profile.strict and len(rest) < len(message.kept) and any(map(str.isascii, numbers)):
        reading.refuse("a number is left over")  # "alarms for one and two in the morning"
    if not rest and (reading.missing or profile.precision):
        reading.refuse("the message is only a value")  # "5 minutes" sets no timer.
    return reading


def _outside(places: list[int], layout: Layout) -> list[int]:
    return [place for place in places if not any(start <= place < end for _, start, end in layout)]


def _layout(
    reading: Reading, profile: Profile, message: Message, labels: tuple[str, ...], rest: list[int]
) -> Layout:
    """Free text is taken only where cues bound it, and the words around it are the intent's own."""
    slots = [slot for slot in reading.intent.slots.values() if slot.free]
    if not slots:
        return ()
    fitting: list[tuple[Layout, list[int]]] = []
    for chosen in islice(
        product(*([None, *_cued(s, profile, message, labels)] for s in slots)), _MOST_LAYOUTS
    ):
        layout = tuple(capture for capture in chosen if capture)
        inside = [place for _, start, end in layout for place in range(start, end)]
        if len(inside) == len(set(inside)) and _frames(profile, message, _outside(rest, layout)):
            fitting.append((layout, inside))
    if not fitting:
        return ()
    best, inside = min(fitting, key=lambda pair: len(pair[1]))
    for _, start, end in best:
        # The "added" of "I need rice added to my list" belongs to the request.
        if any(_asks(profile, message.keys[at : at + 1]) for at in (start, end - 1)):
            reading.refuse("it is unclear where the free text begins")
    for _, other in fitting:
        extra = tuple(message.keys[place] for place in other if place not in inside)
        # The shorter reading may drop "me to", but not the "go to" of "to go to bed".
        lost = len(phrases("glue").covered(extra)) < len(extra)
        if lost and not _asks(profile, extra):
            reading.refuse("it is unclear where the free text begins")
    return best


def _frames(profile: Profile, message: Message, frame: list[int]) -> bool:
    if vocabulary.unknown(message.keys, frame, profile.vocabulary):
        return False
    return any(_asks(profile, run) for run in vocabulary.runs(message.keys, frame))


def _asks(profile: Profile, run: tuple[str, ...]) -> bool:
    """Whether these words name the request, as "reminder" does."""
    return bool(vocabulary.known(run, profile.keywords) - phrases("function").covered(run))


def _cued(slot: Slot, profile: Profile, message: Message, labels: tuple[str, ...]) -> Iterator[Capture]:
    first, last = message.bounds
    after, before = profile.cues.after[slot.name], profile.cues.before[slot.name]
    for start in range(first, last):
        if not (message.splits(start) and any(ending_at(after, labels, start))):
            continue
        for end in range(start + 1, last + 1):
            if labels[end - 1].startswith("{"):
                break
            closed = any(cue[0][0] != "{" for cue in starting_at(before, labels, end))
            # An optional slot needs more than a pattern's cue: "a timer to go off" has no label.
            if closed or ((slot.required or slot.after) and (end == last or labels[end].startswith("{"))):
                yield Capture(slot.name, start, end)
