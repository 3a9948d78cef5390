"""The filters of reply templates. Each writes a value as the user's language and zone would."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, date, datetime, time
from decimal import Decimal
from typing import Any

from babel import dates, lists, numbers, units
from jinja2 import pass_context
from jinja2.runtime import Context

from agent.tools.observation import cut
from agent.tools.sources import leaves

_INSTANT = re.compile(r"\d{4}-\d\d-\d\dT[\d:]{8}[+-][\d:]{5}")
_UNITS = (("day", 86_400), ("hour", 3_600), ("minute", 60), ("second", 1))


def _locale(context: Context) -> str:
    return "zh" if context["language"] == "zh" else "en"


def _moment(context: Context, value: str | date, local: bool) -> datetime:
    if isinstance(value, str):
        value = datetime.fromisoformat(value)
    if not isinstance(value, datetime):
        value = datetime.combine(value, time())
    if value.tzinfo is None:
        return value.replace(tzinfo=UTC)  # A wall time or a plain date: shown as it stands.
    return value.astimezone(context["now"].tzinfo) if local else value


@pass_context
def _number(context: Context, value: float | str, digits: int = 6) -> str:
    """Up to `digits` decimals. Below one, leading zeros do not count."""
    number = Decimal(str(value))
    if number and not -9 <= number.adjusted() < 21:
        return f"{number:.{max(digits, 1)}g}"
    places = digits + (max(-number.adjusted() - 1, 0) if digits else 0)
    pattern = "#,##0" + ("." + "#" * places if places else "")
    text = numbers.format_decimal(number, pattern, locale=_locale(context))
    return "0" if text == "-0" else text


@pass_context
def _time(context: Context, value: str | datetime, local: bool = True) -> str:
    moment = _moment(context, value, local)
    return dates.format_time(moment.time(), "short", locale=_locale(context)).replace("\u202f", " ")


@pass_context
def _date(context: Context, value: str | date, local: bool = True) -> str:
    return dates.format_date(_moment(context, value, local).date(), "full", locale=_locale(context))


@pass_context
def _datetime(context: Context, value: str | datetime, local: bool = True) -> str:
    joint = " " if _locale(context) == "zh" else " at "
    return _date(context, value, local) + joint + _time(context, value, local)


@pass_context
def _duration(context: Context, seconds: float) -> str:
    parts: list[str] = []
    left = round(seconds)
    for unit, size in _UNITS:
        amount, left = divmod(left, size)
        if amount or (size == 1 and not parts):
            parts.append(units.format_unit(amount, f"duration-{unit}", locale=_locale(context)))
    return ("" if _locale(context) == "zh" else " ").join(parts)


@pass_context
def _listing(context: Context, items: Iterable[Any]) -> str:
    return lists.format_list([str(item) for item in items], locale=_locale(context))


@pass_context
def _gist(context: Context, arguments: Any) -> str:
    """A call's arguments in a few words."""
    parts = (str(part) for part in leaves(arguments))
    return ", ".join(
        _datetime(context, part) if _INSTANT.fullmatch(part) else cut(part, 80) for part in parts
    )


FILTERS: dict[str, Callable[..., str]] = {
    "number": _number,
    "time": _time,
    "date": _date,
    "datetime": _datetime,
    "duration": _duration,
    "listing": _listing,
    "gist": _gist,
}
