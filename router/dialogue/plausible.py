"""Whether free text with next to no words around it is a slot's value: "butter too", but not "me too"."""

from collections.abc import Mapping

from router.patterns.search import Capture
from router.slots.grammar import grammar
from router.stages.profile import Profile
from router.text.lexicon import background_counts
from router.text.message import Message

LONGEST = 10
COMMON = 2  # Times in the shipped background. A rarer word is most likely the name of a thing.
_NOT_NAMING = ("function", "pronouns", "negations", "refusals", "questions", "conditions")


def is_plausible(
    profiles: Mapping[str, Profile], profile: Profile, mark: Capture, message: Message, wary: bool = False
) -> bool:
    """Each common word, or if `wary` each word, must be one that its tool's examples have in this slot."""
    keys, slot = message.keys[mark.start : mark.end], profile.slots[mark.slot]
    naming = message.phrases("naming").covered(keys)
    if not len(naming) < len(keys) <= LONGEST or message.phrases("requests").at(keys):
        return False
    if any(message.phrases(kind).covered(keys) - naming for kind in _NOT_NAMING):
        return False
    if slot.type == "name":
        return not wary or message.typed_between(mark.start, mark.end).istitle()
    tool = profile.entries[0].tool
    siblings = (other for other in profiles.values() if other.entries[0].tool == tool)
    values = (
        value for other in siblings for name, value in other.habits(message).values if name == slot.name
    )
    seen = {word for value in values for word in value}
    if slot.type == "items" and message.language:
        goods = grammar(message.language).regex("one_good").finditer(message.core)
        seen |= {word for good in goods for word in message.phrases.words(good[0])}
    counts = background_counts(message.language)[0]
    return all(
        at in naming or key in seen or (counts[key] < COMMON and not wary) for at, key in enumerate(keys)
    )
