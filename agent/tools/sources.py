"""Whether a value came from the user or a result, rather than from the model's imagination."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from agent.tools.observation import Call

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


def supplied(value: Any, said: Iterable[str], calls: Iterable[Call]) -> bool:
    """Each part of the value stands whole in the user's words or in a result."""
    said, calls = list(said), list(calls)
    return all(any(_holds(text, part) for text in said) or _yielded(calls, part) for part in leaves(value))


def bare_address(address: str) -> str:
    """People type "example.org" for "https://example.org/"."""
    return re.sub(r"^https?://", "", address, flags=re.IGNORECASE).removesuffix("/")


def leaves(value: Any) -> Iterator[str | int | float]:
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from leaves(inner)
    elif value is not None and not isinstance(value, bool):
        yield value


def _yielded(calls: Iterable[Call], part: str | int | float) -> bool:
    """Whether a result held the value. An echo of an argument, or what the model stored, does not count."""
    for call in calls:
        if any(_holds(str(argument), part) for argument in leaves(call.arguments)):
            if call.seen.changed:
                return False
        elif call.seen.ok and any(_holds(str(found), part) for found in leaves(call.seen.data)):
            return True
    return False


def _holds(text: str, part: str | int | float) -> bool:
    if not isinstance(part, str):
        return any(abs(part) in _readings(number) for number in _NUMBER.findall(text))
    # Only Latin letters and digits join into words: Chinese puts no spaces round an id.
    whole = rf"(?<![A-Za-z0-9]){re.escape(part.strip())}(?![A-Za-z0-9])"
    return re.search(whole, text, re.IGNORECASE) is not None


def _readings(number: str) -> Iterator[int | float]:
    """A comma is a decimal one unless three digits follow it."""
    if re.fullmatch(r"[\d.]+,(\d{1,2}|\d{4,})", number):
        number = number.replace(".", "").replace(",", ".")
    digits = number.replace(",", "")
    if digits.count(".") <= 1 and len(digits) < 100:
        yield float(digits) if "." in digits else int(digits)
