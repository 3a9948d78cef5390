"""Keeps a free-text slot from swallowing words that are not its own."""

from itertools import pairwise

from router.intents.model import Slot
from router.situation import Situation
from router.stages import guards
from router.stages.reading import Reading
from router.text.lexicon import phrases
from router.text.message import Message


def take_free(
    reading: Reading,
    slot: Slot,
    message: Message,
    start: int,
    end: int,
    situation: Situation,
    tagged: bool = False,
) -> bool:
    """Fills the slot with these words as typed. False if its type rejects them.

    If the tagger chose the words, its probability judges their edges.
    """
    keys = message.keys[start:end]
    if phrases("vague").at(keys) == len(keys) and slot.required:
        return True  # "add something": as good as missing.
    text = message.typed_between(start, end, quotes=slot.type == "items")
    span = slot.reader.parse(text, reading.language, situation)
    if span is None:
        return False
    reading.refuse(_problem(slot, message, start, end))
    if not tagged:
        reading.refuse(_problem_at_edges(slot, message, start, end))
    if any(other.type == "when" for other in reading.intent.slots.values()):
        reading.refuse(_problem_beside_time(slot, message, start, end))
    reading.take(slot, span, text)
    return True


def _problem(slot: Slot, message: Message, start: int, end: int) -> str | None:
    keys = message.keys[start:end]
    if _is_only("pronouns", keys) or phrases("references").find(keys):
        return guards.LEANS
    if slot.type == "name" and len(keys) == 1 and not phrases("negations").at(keys):
        return None  # "An" and "Will" are names.
    if _is_only("days", keys):
        return f"slot '{slot.name}' holds only a day"
    if guards.conditions(keys) or guards.retracts(message, start, end):
        return guards.CONDITIONAL
    if guards.second_request(message, start, end) is not None or phrases("destinations").find(keys):
        return guards.TWO_REQUESTS
    if _is_pointed_at(message, start, end):
        return guards.LEANS
    head = start <= max(message.openings)
    # At the head of a message a negation denies the request itself: "别把牛奶加到清单".
    if (slot.type != "text" or head) and guards.negations(keys):
        return guards.NEGATED
    if head and any(phrases(name).find(keys) for name in ("questions", "requests")):
        return f"slot '{slot.name}' reads like a request of its own"  # "谁把牛奶加到清单"
    if phrases("questions").find(keys) and not phrases("enquiries").find(keys):
        return f"slot '{slot.name}' reads like a question"  # "记住密码怎么设置"
    return None


def _problem_at_edges(slot: Slot, message: Message, start: int, end: int) -> str | None:
    keys = message.keys[start:end]
    if slot.type == "name" and len(keys) == 1:
        return None
    cut = any(a < start < b or a < end < b for a, b in phrases("compounds").find(message.keys))
    if cut or phrases("dangling").before(keys, len(keys)) or phrases("trailing").at(keys):
        return f"it is unclear where slot '{slot.name}' begins and ends"
    return None


def _is_only(kind: str, keys: tuple[str, ...]) -> bool:
    found = phrases(kind).covered(keys)
    return bool(found) and len(found | phrases("function").covered(keys)) == len(keys)


def _is_number(key: str) -> bool:
    return key.isdecimal() or bool(phrases("numerals").at((key,)))


def _is_pointed_at(message: Message, start: int, end: int) -> bool:
    """In "remember that movie we saw?", "that" points to a thing and opens no statement."""
    if not phrases("demonstratives").before(message.keys, start):
        return False
    if message.gap(len(message.keys)).startswith("?") and not message.starts[-1]:
        return True
    keys = message.keys[start:end]
    if phrases("subjects").at(keys):
        return False
    verb = min(phrases("copulas").find(keys), default=(len(keys), 0))[0]
    return len(keys) == 1 or bool(phrases("relatives").find(keys[1 : min(verb, 4)]))


def _problem_beside_time(slot: Slot, message: Message, start: int, end: int) -> str | None:
    keys = message.keys[start:end]
    # "Book a table for 7pm", and "tell Jo dinner is at 7pm".
    bound = phrases("binding").at(message.keys, end) or phrases("linking").before(keys, len(keys))
    if slot.required and end not in message.fillers and end < message.ends[-1] and bound:
        return f"it is unclear whether the time is part of slot '{slot.name}'"
    # "On wendsday". A day that can be read is free text only where the tagger has put it there.
    day = any(a == "on" and b.endswith("day") and not phrases("days").at((b,)) for a, b in pairwise(keys))
    if day or phrases("loose_times").at(keys) or phrases("offsets").find(keys):
        return f"slot '{slot.name}' holds a time that cannot be read"
    if _is_only("stretches", tuple(key for key in keys if not _is_number(key))):
        return f"slot '{slot.name}' holds a time that cannot be read"
    if not slot.required and phrases("behaviours").at(keys):
        return f"slot '{slot.name}' reads like an instruction"
    if phrases("zones").before(keys, len(keys)):
        return f"slot '{slot.name}' may end in a time zone"
    if phrases("interrogatives").at(keys):  # "remind me how tides work"
        return f"slot '{slot.name}' reads like a question"
    return None
