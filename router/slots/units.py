"""The `unit` slot."""

import re
from functools import cache

from router.slots.grammar import Grammar, grammar
from router.slots.lexicon import UNCLEAR, Lexicon, NamedSlot

_BITS_OR_BYTES = re.compile("[MGT]b")


class Unit(NamedSlot):
    def _lexicon(self, language: str) -> Lexicon:
        return _units(grammar(language))

    def _meaning(self, name: str, language: str) -> str:
        return UNCLEAR if _BITS_OR_BYTES.fullmatch(name) else super()._meaning(name, language)

    def _is_meant(self, text: str, match: re.Match[str], language: str) -> bool:
        pack = grammar(language)
        if pack.regex("not_unit", edges=False).match(match.string, match.start()):
            return False
        if len(match[0]) > 1 and all(match[0] not in one.words["weak_unit"] for one in (grammar("en"), pack)):
            return True
        return match[0] in pack.words["plain_unit"] or bool(
            pack.follows("amount_cue", match.string, match.start())
        )


@cache
def _units(pack: Grammar) -> Lexicon:
    # Every language writes "km" and "kg".
    return Lexicon(grammar("en").words["unit"] | pack.words["unit"], pack.language.traits.elisions)
