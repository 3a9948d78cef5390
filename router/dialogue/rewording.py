"""Other texts to route in a message's place: with "there" filled in, or cut into two requests."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from router.decision import Decision
from router.situation import Situation
from router.stages.profile import Profile
from router.text.message import Message

_MOST_CUTS = 3


def standing_alone(profiles: Mapping[str, Profile], message: Message, situation: Situation) -> str | None:
    """ "And what time is it there" as "what time is it in Tokyo". None if it needs no rewording."""
    previous, text, keys = situation.previous, message.text, message.keys
    if previous is None or previous.intent not in profiles or not keys:
        return None
    slots = profiles[previous.intent].slots.values()
    places = [previous.slots[s.name] for s in slots if s.type == "place" and s.name in previous.slots]
    if places and message.language and (found := message.phrases("earlier_place").find(keys)):
        start, end = message.characters_of(*found[0])
        text = (
            text[:start]
            + message.phrases.packs[0].lists.get("in_place", "{}").format(places[-1])
            + text[end:]
        )
    text = unjoined(message.part(text))
    return None if text == message.text else text


def unjoined(message: Message) -> str:
    """Without the "and" or "also" that it starts with."""
    keys, start = message.keys, 0
    while size := message.phrases("continuing").at(keys, start) or message.phrases("openers").at(keys, start):
        start += size
    if start < len(keys) and message.phrases("continuing").covered(keys) & set(range(start)):
        return message.text[message.characters_of(start, start + 1)[0] :]
    return message.text


def halves(message: Message) -> Iterator[tuple[str, str]]:
    """The ways to cut it in two, at an "and" or a comma."""
    start, end = message.bounds
    joins = [at for at, _ in message.phrases("continuing").find(message.keys)]
    for cut in sorted({at for at in (*joins, *message.stops) if start < at < end})[:_MOST_CUTS]:
        place = message.characters_of(cut, cut + 1)[0]
        yield message.text[:place].rstrip(" ,;，；、"), message.text[place:]


def with_carried(
    profiles: Mapping[str, Profile], decision: Decision, message: Message, situation: Situation
) -> Decision:
    """With the slots that stay from the last request: "will it rain", after the weather in Lima."""
    previous = situation.previous
    if not (decision.intent and previous and previous.intent in profiles) or message.phrases("here").find(
        message.keys
    ):
        return decision
    if decision.intent.partition(".")[0] != previous.intent.partition(".")[0]:
        return decision
    given = {**profiles[previous.intent].entries[0].arguments, **previous.slots}
    slots = profiles[decision.intent].slots.values()
    kept = {slot.name: given[slot.name] for slot in slots if slot.carry and slot.name in given}
    if decision.slots or message.phrases("present").find(
        message.keys
    ):  # A day stays only if nothing else is new.
        kept = {
            name: value
            for name, value in kept.items()
            if profiles[decision.intent].slots[name].type != "date"
        }
    slots_now = kept | decision.slots
    return replace(decision, slots=slots_now, in_context=decision.in_context or slots_now != decision.slots)
