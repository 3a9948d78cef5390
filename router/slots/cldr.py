"""The tables that a pack need not write, since CLDR has them. Each maps a word to its meaning."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from languages import BASE, Language, language

_PLURAL_SAMPLES = (1, 2, 5, 1.5)  # Between them they reach each plural form.
_TIME_UNITS = ("second", "minute", "hour", "day", "week", "month", "year")
Rows = Iterator[tuple[str, str]]


def _spelt(pack: Language, kind: str, numbers: Iterable[int]) -> Rows:
    """In every gender and case."""
    from unicode_rbnf import RbnfEngine

    if pack.code not in RbnfEngine.get_supported_languages():
        return
    engine = RbnfEngine.for_language(pack.code)
    rulesets = [name for name in engine.rulesets if re.match(f"spellout-(?:{kind})", name)]
    for number in numbers:
        for word in engine.format_number(number, ruleset_names=rulesets).text_by_ruleset.values():
            if number < 100 or word.isalpha():  # "Deux cents" is a number and a scale.
                yield from ((form, str(number)) for form in (word, word.replace("-", " ")))


def _calendar(names: Mapping[str, Any]) -> Rows:
    return ((name, str(n)) for use in ("format", "stand-alone") for n, name in names[use]["wide"].items())


def _unit_names(pack: Language, key: str) -> set[str]:
    from babel.units import format_unit

    written = (format_unit(number, key, "long", locale=pack.locale) for number in _PLURAL_SAMPLES)
    return {" ".join(re.sub(r"[\d.,]+", "", text).split()) for text in written}


def _units(pack: Language) -> Rows:
    keys = {key.partition("-")[2]: key for key in map(str, pack.locale.unit_display_names)}
    for unit in (unit for file in language(BASE).slot_files for unit in file.words.get("unit", ())):
        if key := keys.get(unit_key(unit)):
            yield from ((name, unit) for name in _unit_names(pack, key))


def unit_key(unit: str) -> str:
    """CLDR's name for one of pint's, without its category."""
    name = unit.replace("degree_", "").replace(" / ", "-per-").replace("_", "-").lower()
    return re.sub(r"^(.+) \*\* 3$", r"cubic-\1", re.sub(r"^(\w+) \*\* 2$", r"square-\1", name))


TABLES: dict[str, Callable[[Language], Rows]] = {
    "small": lambda pack: _spelt(pack, "cardinal|numbering$", [*range(100), *range(100, 1000, 100)]),
    "ordinal": lambda pack: _spelt(pack, "ordinal", range(1, 32)),
    "month": lambda pack: _calendar(pack.locale.months),
    "weekday": lambda pack: _calendar(pack.locale.days),
    "time_unit": lambda pack: (
        (name, unit) for unit in _TIME_UNITS for name in _unit_names(pack, f"duration-{unit}")
    ),
    "unit": _units,
}
