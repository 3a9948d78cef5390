"""Keeps a free-text slot from swallowing words that are not its own."""

import re

from router.intents.model import Slot
from router.situation import Situation
from router.stages import guards
from router.stages.reading import Reading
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
    if message.phrases("vague").at(keys) == len(keys) and slot.required:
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
    if _is_only(message, "pronouns", keys) or message.phrases("references").find(keys):
        return guards.LEANS
    if slot.type == "name" and len(keys) == 1 and not message.phrases("negations").at(keys):
        return None  # "An" and "Will" are names.
    if _is_only(message, "days", keys):
        return f"slot '{slot.name}' holds only a day"
    if guards.conditions(message.phrases, keys) or guards.retracts(message, start, end):
        return guards.CONDITIONAL
    if guards.second_request(message, start, end) is not None or message.phrases("destinations").find(keys):
        return guards.TWO_REQUESTS
    if _is_pointed_at(message, start, end):
        return guards.LEANS
    head = start <= max(message.openings)
    # At the head of a message a negation denies the request itself: "别把牛奶加到清单".
    if (slot.type != "text" or head) and guards.negations(message.phrases, keys):
        return guards.NEGATED
    if head and any(message.phrases(name).find(keys) for name in ("questions", "requests")):
        return f"slot '{slot.name}' reads like a request of its own"  # "谁把牛奶加到清单"
    if message.phrases("questions").find(keys) and not message.phrases("enquiries").find(keys):
        return f"slot '{slot.name}' reads like a question"  # "记住密码怎么设置"
    return None


def _problem_at_edges(slot: Slot, message: Message, start: int, end: int) -> str | None:
    keys = message.keys[start:end]
    if slot.type == "name" and len(keys) == 1:
        return None
    cut = any(a < start < b or a < end < b for a, b in message.phrases("compounds").find(message.keys))
    if cut or message.phrases("dangling").before(keys, len(keys)) or message.phrases("trailing").at(keys):
        return f"it is unclear where slot '{slot.name}' begins and ends"
    return None


def _is_only(message: Message, kind: str, keys: tuple[str, ...]) -> bool:
    found = message.phrases(kind).covered(keys)
    return bool(found) and len(found | message.phrases("function").covered(keys)) == len(keys)


def _is_number(message: Message, key: str) -> bool:
    return key.isdecimal() or bool(message.phrases("numerals").at((key,)))


def _is_pointed_at(message: Message, start: int, end: int) -> bool:
    """In "remember that movie we saw?", "that" points to a thing and opens no statement."""
    if not message.phrases("demonstratives").before(message.keys, start):
        return False
    if message.gap(len(message.keys)).startswith("?") and not message.starts[-1]:
        return True
    keys = message.keys[start:end]
    if message.phrases("subjects").at(keys):
        return False
    verb = min(message.phrases("copulas").find(keys), default=(len(keys), 0))[0]
    return len(keys) == 1 or bool(message.phrases("relatives").find(keys[1 : min(verb, 4)]))


def _like_days(message: Message, keys: tuple[str, ...]) -> list[str]:
    pattern = message.phrases.packs[0].lists.get("like_a_day")
    return re.findall(pattern, " ".join(keys)) if pattern else []


def _problem_beside_time(slot: Slot, message: Message, start: int, end: int) -> str | None:
    keys = message.keys[start:end]
    # "Book a table for 7pm", and "tell Jo dinner is at 7pm".
    bound = message.phrases("binding").at(message.keys, end) or message.phrases("linking").before(
        keys, len(keys)
    )
    if slot.required and end not in message.fillers and end < message.ends[-1] and bound:
        return f"it is unclear whether the time is part of slot '{slot.name}'"
    # "On wendsday". A day that can be read is free text only where the tagger has put it there.
    day = any(not message.phrases("days").at((word,)) for word in _like_days(message, keys))
    if day or message.phrases("loose_times").at(keys) or message.phrases("offsets").find(keys):
        return f"slot '{slot.name}' holds a time that cannot be read"
    if _is_only(message, "stretches", tuple(key for key in keys if not _is_number(message, key))):
        return f"slot '{slot.name}' holds a time that cannot be read"
    if not slot.required and message.phrases("behaviours").at(keys):
        return f"slot '{slot.name}' reads like an instruction"
    if message.phrases("zones").before(keys, len(keys)):
        return f"slot '{slot.name}' may end in a time zone"
    if message.phrases("interrogatives").at(keys):  # "remind me how tides work"
        return f"slot '{slot.name}' reads like a question"
    return None
