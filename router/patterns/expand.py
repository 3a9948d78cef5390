"""Sentences that a pattern matches, for the tagger to learn from."""

from collections.abc import Mapping, Sequence
from random import Random

from router.patterns.syntax import Hole, Part, parse


def expand(pattern: str, values: Mapping[str, Sequence[str]], chance: Random) -> str | None:
    """One random sentence, with its slots marked. None if it needs a slot that has no `values`."""
    filled: set[str] = set()

    def spell(part: Part) -> str:
        if isinstance(part, str):
            return part
        if isinstance(part, Hole):
            if part.name in filled or not values.get(part.name):
                raise LookupError
            filled.add(part.name)
            return f"[{chance.choice(values[part.name])}]({part.name})"
        return "".join(map(spell, chance.choice(part.options)))

    try:
        return " ".join(spell(parse(pattern)).split())
    except LookupError:
        return None
