"""Reads a message as the speaker's last request with something changed: "and tomorrow?", "make it 6"."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

from router.decision import Decision
from router.dialogue.fragments import Fragment
from router.dialogue.plausible import is_plausible
from router.patterns.search import Capture
from router.situation import Request
from router.slots.numerals import with_decimal_sign
from router.stages import guards
from router.stages.captures import Captures
from router.stages.free_text import take_free
from router.stages.profile import Profile
from router.stages.reading import Reading
from router.text.message import Message

# What the words around a value say of it. Each has a list for before the value, and one for after it.
MORE = "more"  # "and butter", "butter too"
ASKING = "asking_of"  # "what about Lima"
INSTEAD = "instead"  # "make it 6"
DOUBT = "doubt"  # "no, 6". Too much else starts so for free text to be believed after it.
_KINDS = (INSTEAD, ASKING, MORE, DOUBT, "idle")
_LONGEST_DENIED = 3
_STEM = 4  # Letters that the forms of a word share.


class Frame(NamedTuple):
    kinds: set[str]
    start: int  # Of the words inside it.
    end: int

    @property
    def corrects(self) -> bool:
        return not self.kinds.isdisjoint((INSTEAD, DOUBT))


def frame_of(message: Message) -> Frame:
    keys, kinds, start, end = message.keys, set[str](), 0, len(message.keys)
    while True:
        opening = [(message.phrases(kind).at(keys[:end], start), kind) for kind in (*_KINDS, "openers")]
        closing = [(message.phrases(f"{kind}_after").before(keys, end), kind) for kind in _KINDS]
        closing.append((message.phrases("closers").before(keys, end), "closers"))
        (lead, lead_kind), (tail, tail_kind) = (
            max(side, key=lambda one: one[0]) for side in (opening, closing)
        )
        if lead and start + lead < end:
            start, kinds = start + lead, kinds | {lead_kind}
        elif tail and start < end - tail:
            end, kinds = end - tail, kinds | {tail_kind}
        else:
            break
    # "Tuesday, not Monday"
    for at, after in message.phrases("rather_than").find(keys[:end])[:1]:
        if start < at and 0 < end - after <= _LONGEST_DENIED:
            kinds, end = kinds | {INSTEAD}, at
    if message.phrases("later").find(keys) or message.phrases("earlier").find(keys):
        kinds.add(INSTEAD)
    return Frame(kinds - {"idle", "openers", "closers"}, start, end)


def stalls(message: Message) -> bool:
    """ "One sec" is no time, and "let me think" no text."""
    return bool(message.phrases("stalling").find(message.keys))


def follow_up(profiles: Mapping[str, Profile], captures: Captures, free_text: bool) -> Decision | None:
    """`free_text` says whether words that no typed reader takes may be the new value."""
    message, previous = captures.message, captures.situation.previous
    if previous is None or previous.intent not in profiles or not message.keys or stalls(message):
        return None
    frame, language = frame_of(message), message.language or captures.situation.language
    # After a change, it must be plain whether this is one more, or one in its place.
    if previous.writes and not (previous.undoable if frame.corrects else frame.kinds == {MORE}):
        return None
    if _denies_something_else(message, frame, previous):
        return None
    for profile, values in _candidates(profiles, previous):
        reading = Reading(profile.entry(language), language, values)
        amended = _as_a_whole(reading, captures, frame, previous) or (
            _with_values(reading, profile, captures, frame, profiles if free_text else None)
            and reading.values != previous.slots
        )
        if amended and not (reading.obstacle or reading.missing):
            decision = reading.decide(message, "pattern")
            return replace(decision, in_context=True, replaces=previous.writes and frame.corrects)
    return None


def _denies_something_else(message: Message, frame: Frame, previous: Request) -> bool:
    """ "Tea, not coffee" corrects coffee. "Bread not needed" corrects nothing, least of all to bread."""
    size = message.phrases("rather_than").at(message.keys, frame.end)
    denied = message.keys[frame.end + size :]
    if not size or any(map(str.isdecimal, denied)) or message.phrases("days").find(denied):
        return False
    said = message.part(f"{previous.text} {previous.slots}").keys
    return {key[:_STEM] for key in denied}.isdisjoint(key[:_STEM] for key in said)


def _candidates(
    profiles: Mapping[str, Profile], previous: Request
) -> Iterator[tuple[Profile, dict[str, Any]]]:
    """The same intent, and then its tool's main one, which may have a slot for what this one fixes."""
    yield (own := profiles[previous.intent]), dict(previous.slots)
    fixed, main = own.entries[0].arguments, profiles.get(own.entries[0].tool)
    if fixed and main and main is not own and fixed.keys() | own.slots.keys() <= main.slots.keys():
        yield main, {**fixed, **previous.slots}


def _as_a_whole(reading: Reading, captures: Captures, frame: Frame, previous: Request) -> bool:
    """Follow-ups that name no slot's value: "again", "the other way round", "times 3"."""
    message = captures.message
    keys, values = message.keys[frame.start : frame.end], reading.values
    slots = [slot for slot in reading.intent.slots.values() if slot.name in values]
    if previous.writes:
        return False
    said = message.keys[: frame.end]
    if message.phrases("again").before(said, len(said)) >= len(keys):
        return True
    if message.phrases("reversed").at(keys) == len(keys):
        pairs = [(a.name, b.name) for a, b in combinations(slots, 2) if a.type == b.type != "number"]
        for one, other in pairs[:1]:
            values[one], values[other] = values[other], values[one]
        return bool(pairs)
    for slot in (slot for slot in slots if slot.type == "expression"):
        for text in _sums(with_decimal_sign(str(values[slot.name]), reading.language), message, frame):
            span = slot.exact.parse(text, reading.language, captures.situation)
            if span and not span.problem:
                values[slot.name] = span.value
                return True
    return False


def _sums(last: str, message: Message, frame: Frame) -> Iterator[str]:
    """The last sum in the place of "that", or else before the message's words."""
    start, end = frame.start, frame.end
    denied = message.keys[end + message.phrases("rather_than").at(message.keys, end) :]
    if frame.corrects and message.only_numbers(start, end):  # "18, not 17"
        whole = rf"(?<![\d.]){re.escape(''.join(denied))}(?![\d.])"
        text, count = re.subn(whole, lambda _: message.plain_between(start, end), last)
        yield from [text] * (bool(denied) and count == 1)
        return
    for first in range(start + 1):  # "Plus" may have been taken for a part of the frame.
        text = message.gap(first) + message.plain_between(first, end)
        pointers = [at for at, _ in message.phrases("results").find(message.keys) if first <= at < end]
        if pointers:
            token, offset = message.tokens[pointers[0]], message.tokens[first].start - len(message.gap(first))
            before, after = text[: token.start - offset], text[token.end - offset :]
            yield f"{before}({last}){after}"
            yield f"({last}) {before}{after}"  # "divide it by 4"
        elif not message.only_numbers(first, end) or message.gap(first).strip(" ,"):
            yield f"({last}) {text}"


def _with_values(
    reading: Reading,
    profile: Profile,
    captures: Captures,
    frame: Frame,
    profiles: Mapping[str, Profile] | None,
) -> bool:
    """Free text is taken only if there are `profiles` to judge it by."""
    message, old = captures.message, dict(reading.values)
    if not frame.kinds and message.only_numbers(frame.start, frame.end) and "?" not in message.plain:
        return False
    fragment = Fragment(profile, reading, captures, frame.start, frame.end)
    fragment.take_values()
    if message.phrases("persons").find(tuple(message.keys[at] for at in fragment.rest)):
        return False  # "See you 10 minutes later"
    if not (content := fragment.content("joining", "counted")):
        return bool(fragment.taken) and not guards.is_request(
            message.part(" ".join(message.keys[at] for at in fragment.rest))
        )
    free = [slot for slot in reading.intent.slots.values() if slot.free and slot.name in old]
    if not (profiles and free and frame.kinds):
        return False
    slot, start, end = free[0], fragment.rest[0], content[-1] + 1
    start += (
        led := message.phrases("name_lead_ins" if slot.type == "name" else "text_lead_ins").at(
            message.keys, start
        )
    )
    if frame.corrects and isinstance(old[slot.name], list) and len(old[slot.name]) > 1:
        return False  # It is unclear which of them is corrected.
    # Beside a time, words such as "quarter past" are more likely a time that could not be read.
    timed = any(other.type == "when" for other in reading.intent.slots.values())
    if (timed and not led and slot.type != "name") or not set(range(start, end)) <= set(fragment.rest):
        return False
    if message.only_numbers(start, end):
        return frame.corrects and _renumbered(reading, slot.name, message.typed_between(start, end))
    # "No, pears" is a correction. "No pears" may not be, and "sorry, typo" is none.
    wary = DOUBT in frame.kinds and INSTEAD not in frame.kinds
    if wary and slot.type != "name" and not any(stop <= start for stop in message.stops):
        return False
    if not is_plausible(profiles, profile, Capture(slot.name, start, end), message, wary):
        return False
    if "?" in message.plain and frame.kinds != {ASKING} and reading.intent.precision:
        return False
    del reading.values[slot.name]
    return take_free(reading, slot, message, start, end, captures.situation)


def _renumbered(reading: Reading, name: str, number: str) -> bool:
    """ "Make that 12", after "6 eggs"."""
    old = reading.values[name]
    texts = old if isinstance(old, list) else [old]
    text, count = re.subn(r"\d+", lambda _: number, texts[0])
    reading.values[name] = [text] if isinstance(old, list) else text
    return len(texts) == count == 1
