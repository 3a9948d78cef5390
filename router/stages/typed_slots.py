"""Fills typed slots from a sentence that no pattern covers."""

from collections.abc import Sequence
from itertools import permutations

from router.intents.model import Slot
from router.situation import Situation
from router.stages import spans
from router.stages.cues import Cue, Cues, ending_at, starting_at
from router.stages.reading import Reading
from router.stages.spans import Found
from router.text.message import Message
from router.text.tokens import words

_MOST_OF_A_TYPE = 4


def fill_typed(reading: Reading, message: Message, cues: Cues, situation: Situation) -> tuple[str, ...]:
    """Gives the message's words, with "{name}" in place of each that a slot took."""
    groups: dict[str, list[Slot]] = {}
    for slot in reading.intent.slots.values():
        if not slot.free:
            # Two numbers are rivals whatever their limits; two lists of choices are not.
            groups.setdefault(slot.kind if slot.type == "choice" else slot.type, []).append(slot)
    found = _apart(
        [
            (kind, each)
            for kind, slots in groups.items()
            for slot in {slot.kind: slot for slot in slots}.values()
            for each in spans.find(slot, message, *message.bounds, reading.language, situation)
        ]
    )
    labels = list(message.keys)
    # Slots that are alone of their type go first: they are cues for the rest.
    for kind, slots in sorted(groups.items(), key=lambda group: len(group[1])):
        mine = [each for its_kind, each in found if its_kind == kind]
        if not mine:
            continue
        if len(slots) == 1:
            pairs = [(slots[0], each) for each in mine]
            _take_all(reading, slots[0], mine, situation)
        else:
            pairs = _assign(slots, mine, cues, tuple(labels))
            for slot, each in pairs:
                _take_checked(reading, slot, each, slots, situation)
            if not pairs:
                reading.refuse(f"it is unclear which {slots[0].type} is which")
        for slot, each in pairs:
            labels[each.start : each.end] = [f"{{{slot.name}}}"] * (each.end - each.start)
    return tuple(labels)


def _apart(found: list[tuple[str, Found]]) -> list[tuple[str, Found]]:
    """Of readings that overlap, such as the number in "at 5pm", the longest."""
    kept: list[tuple[str, Found]] = []
    for kind, each in sorted(found, key=lambda pair: -len(pair[1].text)):
        if all(each.end <= other.start or other.end <= each.start for _, other in kept):
            kept.append((kind, each))
    return sorted(kept, key=lambda pair: pair[1].start)


def _take_checked(
    reading: Reading, slot: Slot, found: Found, rivals: Sequence[Slot], situation: Situation
) -> None:
    """A rival with other limits may have been the one to find it."""
    alike = all(rival.kind == slot.kind for rival in rivals)
    if span := found.span if alike else slot.reader.parse(found.text, reading.language, situation):
        reading.take(slot, span, found.text)
    else:
        reading.refuse(f"slot '{slot.name}' is not valid")


def _take_all(reading: Reading, slot: Slot, found: Sequence[Found], situation: Situation) -> None:
    if len(found) == 1 or (slot.type == "choice" and all(f.span.value == found[0].span.value for f in found)):
        reading.take(slot, found[0].span, found[0].text)
    elif slot.type == "when":
        spans.take_joined(reading, slot, [each.text for each in found], situation)
    else:
        reading.refuse(f"slot '{slot.name}' is given more than once")


def _assign(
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
        return 1 + left + 2 * (cue in map(words, slot.after if left else slot.before))

    votes = {(s.name, f.start): sum(weight(s, *hit) for hit in hits(s, f)) for s in slots for f in found}
    pairings = [list(zip(order, found, strict=True)) for order in permutations(slots, len(found))]
    scores = [sum(votes[slot.name, each.start] for slot, each in pairing) for pairing in pairings]
    return pairings[scores.index(max(scores))] if scores.count(max(scores)) == 1 else []
