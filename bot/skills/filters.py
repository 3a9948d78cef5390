"""The filters of reply templates. Each writes a value as the user's language and region would."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time
from decimal import Decimal
from typing import Any

from babel import Locale, dates, lists, numbers, units
from jinja2 import pass_context
from jinja2.runtime import Context

from bot.skills.region import country, has_24_hours, writes_day_first
from bot.skills.second_person import addressed
from languages import BASE, language
from router.slots.numerals import with_decimal_sign

_ISO_TIME = re.compile(r"\d{4}-\d\d-\d\d(T\d\d:\d\d(:00)?(Z|[+-]\d\d:\d\d)?)?")
_UNITS = (("day", 86_400), ("hour", 3_600), ("minute", 60), ("second", 1))


def _locale(context: Context) -> Locale:
    return language(context["language"]).locale


def _format(context: Context, name: str, usual: str = "") -> str:
    """One of the pack's `formats`."""
    return language(context["language"]).traits.formats.get(name, usual)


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
    home = country(context["now"].tzinfo)
    twelve = not has_24_hours(home) if home else _format(context, "hours") == "12"
    pattern = (twelve and _format(context, "time_12")) or "HH:mm"
    return dates.format_time(_moment(context, value, local).time(), pattern, locale=_locale(context))


@pass_context
def _date(context: Context, value: str | date, local: bool = True) -> str:
    home, locale = country(context["now"].tzinfo), _locale(context)
    pattern = (home and writes_day_first(home) and _format(context, "day_first")) or _format(
        context, "date", "full"
    )
    return dates.format_date(_moment(context, value, local).date(), pattern, locale=locale)


@pass_context
def _datetime(context: Context, value: str | datetime, local: bool = True) -> str:
    form = _format(context, "datetime", "{date}, {time}")
    return form.format(date=_date(context, value, local), time=_time(context, value, local))


@pass_context
def _duration(context: Context, seconds: float) -> str:
    parts: list[str] = []
    left = round(seconds)
    for unit, size in _UNITS:
        amount, left = divmod(left, size)
        if amount or (size == 1 and not parts):
            parts.append(units.format_unit(amount, f"duration-{unit}", locale=_locale(context)))
    return (" " if language(context["language"]).traits.spaced else "").join(parts)


@pass_context
def _listing(context: Context, items: Iterable[Any]) -> str:
    return lists.format_list([str(item) for item in items], locale=_locale(context))


@pass_context
def _plural(context: Context, number: float, **forms: str) -> str:
    return forms.get(_locale(context).plural_form(number)) or forms.get("other") or forms["many"]


@pass_context
def _weekday_name(context: Context, number: int) -> str:
    return str(_locale(context).days["format"]["wide"][number])


@pass_context
def _month_name(context: Context, number: int) -> str:
    return str(_locale(context).months["stand-alone"]["wide"][number])


@pass_context
def _language_name(context: Context, code: str) -> str:
    return str(_locale(context).languages.get(code, code))


@pass_context
def _decimals(context: Context, text: object) -> str:
    return with_decimal_sign(str(text), context["language"])


def _words(name: str) -> str:
    """A name from code, such as "desk.look_up", as "desk look up"."""
    return _visible(re.sub(r"[._\s]+", " ", name))


@pass_context
def _details(context: Context, value: Any, bullet: str = "") -> str:
    """JSON data as lines, with nothing left out. Indenting keeps a value from posing as a field."""
    if not (value and isinstance(value, dict | list)):
        return _scalar(context, value)
    if isinstance(value, list):
        return "\n".join("- " + _details(context, item).replace("\n", "\n  ") for item in value)
    lines = []
    for name, inner in value.items():
        gap = "\n" if inner and isinstance(inner, dict | list) else " "
        lines.append(f"{bullet}{_words(name)}:{gap}{_details(context, inner)}".replace("\n", "\n    "))
    return "\n".join(lines)


def _scalar(context: Context, value: Any) -> str:
    words = language(BASE).traits.formats | language(context["language"]).traits.formats
    if isinstance(value, bool):
        return words["yes" if value else "no"]
    if value in (None, "", [], {}):
        return words["none"]
    if isinstance(value, str) and (iso := _ISO_TIME.fullmatch(value)):
        with suppress(ValueError, OverflowError):  # It only looks like a date.
            moment = datetime.fromisoformat(value)
            foreign = iso[3] and moment.utcoffset() != moment.astimezone(context["now"].tzinfo).utcoffset()
            text = (_datetime if iso[1] else _date)(context, moment, local=False)
            return f"{text} {moment.tzname()}" if foreign else text
    return _visible(str(value))


def _visible(text: str) -> str:
    """Control characters are spelt out: they could hide or reorder what a person is asked to approve."""
    return re.sub(
        r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]", lambda c: ascii(c[0])[1:-1], text
    )


def _matches(text: str, pattern: str) -> bool:
    return re.search(pattern, text, re.IGNORECASE) is not None


FILTERS: dict[str, Callable[..., str | bool]] = {
    "number": _number,
    "time": _time,
    "date": _date,
    "datetime": _datetime,
    "duration": _duration,
    "listing": _listing,
    "plural": _plural,
    "weekday_name": _weekday_name,
    "month_name": _month_name,
    "language_name": _language_name,
    "decimals": _decimals,
    "words": _words,
    "details": _details,
    "addressed": pass_context(lambda context, text, about="": addressed(text, about, context["language"])),
    "matches": _matches,
}
