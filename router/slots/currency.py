"""The `currency` slot: CLDR's names for today's currencies, and the packs' everyday words."""

import re
from functools import cache

from router.slots.gazetteer import key_of
from router.slots.grammar import Grammar, grammar
from router.slots.lexicon import UNCLEAR, Lexicon, NamedSlot
from router.text.language import is_ordinary


class Currency(NamedSlot):
    def _lexicon(self, language: str) -> Lexicon:
        return currencies(language)

    def _is_meant(self, text: str, match: re.Match[str], language: str) -> bool:
        pack = grammar(language)
        is_code = currencies(language).names[match[0]].lower() == match[0]
        if match[0] in grammar("en").words["ordinary_code"] or (
            is_code
            and language != "en"
            and match[0] not in pack.words["currency"]
            and is_ordinary(match[0], pack.language)
        ):
            return text[match.start() : match.end()].isupper() and not text.isupper()
        if match[0] in grammar("en").words["weak_currency"] or match[0] in pack.words["weak_currency"]:
            return bool(pack.follows("amount_cue", match.string, match.start()))
        return True


def currencies(language: str) -> Lexicon:
    return _currencies(grammar(language))


@cache
def _currencies(pack: Grammar) -> Lexicon:
    names: dict[str, str] = {}
    for one in (grammar("en"), pack):
        names |= _official(one) | one.words["currency"]
    return Lexicon(names, pack.language.traits.elisions)


@cache
def _official(pack: Grammar) -> dict[str, str]:
    from babel.core import get_global
    from babel.numbers import get_currency_name

    locale, fold = pack.language.locale, pack.fold
    used = (row for rows in get_global("territory_currencies").values() for row in rows)
    meanings: dict[str, set[str]] = {}
    for code in {code for code, _, ended, tender in used if tender and not ended}:
        names = {fold(get_currency_name(code, count, locale)) for count in (None, 1, 2, 5)}
        names |= {key_of(name) for name in names}
        # "baht" is enough, and "pesos" is known to be too little.
        names |= {
            name.rpartition(" ")[2] for name in names if name[-1].isalpha() and pack.language.code == "en"
        }
        for name in (*names, code.lower(), fold(locale.currency_symbols.get(code, code))):
            meanings.setdefault(name, set()).add(code)
    return {name: codes.pop() if len(codes) == 1 else UNCLEAR for name, codes in meanings.items()}
