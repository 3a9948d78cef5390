"""Checks the options of slot types. An intents file may give any of them as text."""

import math
from collections.abc import Callable, Mapping
from typing import Any

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def _flag(name: str, value: object) -> bool:
    if str(value).lower() not in _FLAGS:
        raise ValueError(f"{name} must be true or false, not {value!r}")
    return _FLAGS[str(value).lower()]


def _limit(name: str, value: object) -> float:
    try:
        number = float(str(value))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(f"{name} must be a number, not {value!r}")
    return int(number) if number.is_integer() else number


def _count(name: str, value: object) -> int:
    number = _limit(name, value)
    if not isinstance(number, int) or number < 1:
        raise ValueError(f"{name} must be a whole number above 0, not {value!r}")
    return number


def _collection(name: str, value: object) -> object:
    if not isinstance(value, list | tuple | Mapping):
        raise ValueError(f"{name} must be a list, or a mapping of each value to its synonyms")
    return value


def _text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{name} must be text, not {value!r}")
    return value


OPTIONS: Mapping[str, Callable[[str, object], Any]] = {
    "bare_duration": _flag,
    "currency": _text,
    "existing": _flag,
    "integer": _flag,
    "local": _flag,
    "max": _limit,
    "max_words": _count,
    "min": _limit,
    "money": _flag,
    "morning": _flag,
    "parts": _flag,
    "past": _flag,
    "pattern": _text,
    "region": _text,
    "repeats": _flag,
    "search": _flag,
    "translated": _flag,
    "values": _collection,
    "zones": _flag,
}
