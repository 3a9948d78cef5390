"""Where the slots are in an example. If its writer marked none, readers and cues tell."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations

from router.intents.marks import MARK
from router.intents.model import Intent, Slot
from router.patterns.search import Capture
from router.situation import ANY_TIME
from router.stages.captures import Captures
from router.stages.cues import Cue, Cues, ending_at, starting_at
from router.stages.filling import fill
from router.stages.profile import Example, Profile
from router.stages.spans import Found
from router.text.message import Message

_MOST_OF_A_TYPE = 4


def marks_like(example: Example, profile: Profile, captures: Captures) -> list[Capture] | None:
    """The example's marks, in a message that has the same words but perhaps other courtesies."""
    message, own = captures.message, example.message
    if not example.marks:
        return guess_marks(profile, captures, not example.among_marked) if message.keys else []
    marks = list(example.marks)
    if message.keys != own.keys:
        places = dict(zip(own.kept, message.kept, strict=True))
        moved = [
            (slot, [places[at] for at in range(start, end) if at in places]) for slot, start, end in marks
        ]
        marks = [Capture(slot, within[0], within[-1] + 1) for slot, within in moved if within]
    return aligned(marks, profile.entry(message.language), captures)


def mistakes(profile: Profile, shipped: bool = False) -> Iterator[str]:
    """What its writer probably did not mean, in the marks of an intent that has some."""
    entries = [entry for entry in profile.entries if entry.shipped == shipped and profile.marks_slots(entry)]
    marked = {name for entry in entries for text in entry.examples for _, name in MARK.findall(text)}
    for name in sorted(marked - profile.slots.keys()):
        yield f"The examples of {profile.name} mark '{name}', which is not one of its slots."
    if entries and not any(entry.patterns for entry in profile.entries):
        for name in sorted(profile.slots.keys() - marked):
            yield f"No example of {profile.name} marks its slot '{name}'."
    for written, entry in ((text, one) for one in entries for text in one.examples):
        message, marks, _ = profile.example(written, entry=entry)
        if any(left.end > right.start for left, right in pairwise(marks)):
            yield f"The example '{written}' has two marks in one word."
        elif marks:
            captures = Captures(message, ANY_TIME)
            marks = tuple(aligned(marks, profile.entry(message.language), captures))
            if problem := fill(profile, marks, captures, trusted=True).problem:
                yield f"The example '{written}' cannot be read: {problem}."


def with_marks(message: Message, marks: Sequence[Capture]) -> str:
    """The message as a marked example."""
    text = message.text
    for slot, first, last in sorted(marks, key=lambda mark: -mark.start):
        start, end = message.characters_of(first, last)
        text = f"{text[:start]}[{text[start:end]}]({slot}){text[end:]}"
    return text


def guess_marks(profile: Profile, captures: Captures, free: bool = True) -> list[Capture] | None:
    """None if it is unclear. `free` says whether to look for free text too."""
    message = captures.message
    intent, labels, marks = profile.entry(message.language), list(message.keys), []
    for slots, found in typed_values(intent, captures):
        pairs = [(slots[0], one) for one in found]
        if len(slots) > 1 and not (pairs := assign(slots, found, profile.cues(message), tuple(labels))):
            return None
        for slot, one in pairs:
            marks.append(Capture(slot.name, one.start, one.end))
            labels[one.start : one.end] = [f"{{{slot.name}}}"] * (one.end - one.start)
    for slot in (slot for slot in intent.slots.values() if slot.free and free):
        if mark := next(_cued(slot, profile.cues(message), message, tuple(labels)), None):
            marks.append(mark)
            labels[mark.start : mark.end] = [f"{{{slot.name}}}"] * (mark.end - mark.start)
    return sorted(marks, key=lambda mark: mark.start)


def aligned(marks: Sequence[Capture], intent: Intent, captures: Captures) -> list[Capture]:
    """A typed value's edges as its reader finds them, so that "[at 5pm]" and "at [5pm]" teach the same."""
    message, moved = captures.message, list(marks)
    language = message.language or "en"
    for number, (name, start, end) in enumerate(marks):
        if (slot := intent.slots.get(name)) is None or slot.free:
            continue
        touching = [one for one in captures.everywhere(slot, language) if one.start < end and start < one.end]
        if len(touching) != 1 or (found := touching[0])[:2] == (start, end):
            continue
        if any(o.start < found.end and found.start < o.end for n, o in enumerate(moved) if n != number):
            continue
        wider = found.start <= start and end <= found.end
        own = None if wider else captures.read(slot, language, start, end)
        if wider or (own and (own.value, own.extra) == (found.span.value, found.span.extra)):
            moved[number] = Capture(name, found.start, found.end)
    return moved


def typed_values(intent: Intent, captures: Captures) -> Iterator[tuple[list[Slot], list[Found]]]:
    """Slots that are rivals, with the values found for them. Those with no rival go first, as cues."""
    groups: dict[str, list[Slot]] = {}
    for slot in (slot for slot in intent.slots.values() if not slot.free):
        # Two numbers are rivals whatever their limits; two lists of choices are not.
        groups.setdefault(slot.kind if slot.type == "choice" else slot.type, []).append(slot)
    language, kept = captures.message.language or "en", list[tuple[str, Found]]()
    found = [(kind, one) for kind in groups for s in groups[kind] for one in captures.everywhere(s, language)]
    # Of values that overlap, such as the number in "at 5pm", the longest stays.
    for kind, one in sorted(found, key=_by_claim):
        if all(one.end <= other.start or other.end <= one.start for _, other in kept):
            kept.append((kind, one))
    for kind, slots in sorted(groups.items(), key=lambda group: len(group[1])):
        if own := [one for its_kind, one in kept if its_kind == kind]:
            yield slots, sorted(own, key=lambda one: one.start)


def _by_claim(pair: tuple[str, Found]) -> tuple[bool, int]:
    """ "The weekend" is no one date, but may be a choice."""
    kind, found = pair
    return kind == "date" and found.span.problem is not None, -len(found.text)


def assign(
    slots: Sequence[Slot], found: Sequence[Found], cues: Cues, labels: tuple[str, ...]
) -> list[tuple[Slot, Found]]:
    """The one pairing that the cues favour; with no cues at all, the order of the slots."""
    if len(found) > len(slots) or len(slots) > _MOST_OF_A_TYPE:
        return []
    if not any(cues.after[slot.name] or cues.before[slot.name] for slot in slots):
        return list(zip(slots, found, strict=True)) if len(found) == len(slots) else []

    def hits(slot: Slot, each: Found) -> set[tuple[bool, Cue]]:
        left = {(True, cue) for cue in ending_at(cues.after[slot.name], labels, each.start)}
        return left | {(False, cue) for cue in starting_at(cues.before[slot.name], labels, each.end)}

    def weight(slot: Slot, left: bool, cue: Cue) -> int:
        """The word before a value tells more than the word after it, and a declared cue most."""
        return 1 + left + 2 * (cue in map(cues.words, slot.after if left else slot.before))

    votes = {(s.name, f.start): sum(weight(s, *hit) for hit in hits(s, f)) for s in slots for f in found}
    pairings = [list(zip(order, found, strict=True)) for order in permutations(slots, len(found))]
    scores = [sum(votes[slot.name, each.start] for slot, each in pairing) for pairing in pairings]
    return pairings[scores.index(max(scores))] if scores.count(max(scores)) == 1 else []


def _cued(slot: Slot, cues: Cues, message: Message, labels: tuple[str, ...]) -> Iterator[Capture]:
    """Stretches from a cue to the next cue or slot."""
    first, last = message.bounds
    after, before = cues.after[slot.name], cues.before[slot.name]
    starts = [at for at in range(first, last) if message.splits(at) and any(ending_at(after, labels, at))]
    # The "to" of "remind me to call" is a cue itself, and no part of the text.
    for start in (at for at in starts if not (at + 1 in starts and message.phrases("glue").at(labels, at))):
        for end in range(start + 1, last + 1):
            if labels[end - 1].startswith("{"):
                break
            closed = any(cue[0][0] != "{" for cue in starting_at(before, labels, end))
            # An optional slot needs more than a pattern's cue: "a timer to go off" has no label.
            if closed or ((slot.required or slot.after) and (end == last or labels[end].startswith("{"))):
                yield Capture(slot.name, start, end)
