"""Typed slots, read with no model."""

import gc
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any

from router.situation import Situation
from router.slots.base import SlotType, Span
from router.slots.choice import Choice
from router.slots.currency import Currency
from router.slots.duration import Duration
from router.slots.expression import Expression
from router.slots.free_text import Name, Text
from router.slots.grammar import grammar
from router.slots.identifiers import Email, Phone, Regex, Url
from router.slots.items import Items
from router.slots.money import Money
from router.slots.number import Number
from router.slots.options import OPTIONS
from router.slots.places import Place, Zone
from router.slots.times import Date, Recurrence, TimeOfDay, When
from router.slots.units import Unit

__all__ = ["SlotType", "Span", "slot_type", "warm"]

_TYPES: Mapping[str, tuple[Callable[..., SlotType], tuple[str, ...]]] = {
    "choice": (Choice, ("values", "translated")),
    "currency": (Currency, ()),
    "date": (Date, ("parts", "past")),
    "duration": (Duration, ()),
    "email": (Email, ()),
    "expression": (Expression, ()),
    "items": (Items, ()),
    "money": (Money, ("currency", "min", "max")),
    "name": (Name, ()),
    "number": (Number, ("min", "max", "integer", "money")),
    "phone": (Phone, ("region",)),
    "place": (Place, ("zones",)),
    "recurrence": (Recurrence, ()),
    "regex": (Regex, ("pattern", "search")),
    "text": (Text, ("max_words", "values")),
    "time_of_day": (TimeOfDay, ()),
    "unit": (Unit, ()),
    "url": (Url, ()),
    "when": (When, ("repeats", "bare_duration", "morning", "existing", "local")),
    "zone": (Zone, ()),
}


def slot_type(name: str, /, **options: Any) -> SlotType:
    """The named type. ValueError says which types or options there are."""
    if name not in _TYPES:
        raise ValueError(f"unknown slot type {name!r}; the types are {', '.join(_TYPES)}")
    build, known = _TYPES[name]
    for option in options:
        if option not in known:
            offer = f"its options are {', '.join(known)}" if known else "it takes none"
            raise ValueError(f"the slot type {name!r} has no option {option!r}; {offer}")
    return build(**{option: OPTIONS[option](option, value) for option, value in options.items()})


def warm(language: str = "en") -> None:
    """Builds a language's tables and regular expressions now, so that no message waits for one."""
    collecting = gc.isenabled()
    gc.disable()  # The tables are many small objects that all stay, so collecting only wastes time.
    try:
        _read_samples(language)
    finally:
        if collecting:
            gc.enable()


def _read_samples(language: str) -> None:
    situation = Situation(datetime.now(UTC))
    for sample in grammar(language).typed["warm_up"]:
        for build, _ in _TYPES.values():
            if build not in (Choice, Regex):
                build().find(sample, language, situation)
                build().parse(sample, language, situation)
