"""Which of the choices on offer a message picks."""

from collections.abc import Sequence

from router.text.message import Message

_ORDINALS = ("firsts", "seconds", "thirds")


def picked(labels: Sequence[str], message: Message) -> int | None:
    """By its label, its number, "the second one", or words that only one label holds."""
    offered = [message.part(label).keys for label in labels]
    if message.keys in offered:
        return offered.index(message.keys)
    little = {
        place
        for kind in ("function", "joining", "numbering")
        for place in message.phrases(kind).covered(message.gist)
    }
    little -= {place for kind in _ORDINALS for place in message.phrases(kind).covered(message.gist)}
    keys = tuple(key for place, key in enumerate(message.gist) if place not in little) or message.gist
    for number in range(len(labels)):
        ordinal = number < len(_ORDINALS) and message.phrases(_ORDINALS[number]).at(keys) == len(keys) > 0
        if ordinal or keys == (str(number + 1),):
            return number
    if labels and message.phrases("lasts").at(keys) == len(keys) > 0:
        return len(labels) - 1
    holding = [number for number, own in enumerate(offered) if keys and set(keys) <= set(own)]
    return holding[0] if len(holding) == 1 and "?" not in message.plain else None
