"""Reads and checks a recurrence rule (RFC 5545's RRULE)."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo

WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
FREQUENCIES = ("MINUTELY", "HOURLY", "DAILY", "WEEKLY", "MONTHLY", "YEARLY")
MAX_COUNT = 1000
MAX_INTERVAL = 10_000
_RANGES = {
    "INTERVAL": (1, MAX_INTERVAL),
    "COUNT": (1, MAX_COUNT),
    "BYMONTH": (1, 12),
    "BYMONTHDAY": (-31, 31),
    "BYHOUR": (0, 23),
    "BYMINUTE": (0, 59),
    "BYSECOND": (0, 59),
    "BYSETPOS": (-366, 366),
}
_PARTS = ("FREQ", "UNTIL", "BYDAY", "WKST", *_RANGES)
_DAY = re.compile(rf"([+-]?[1-5])?({'|'.join(WEEKDAYS)})")
_UNTIL = re.compile(r"(\d{8})(?:T(\d{6})(Z)?)?")


@dataclass(frozen=True)
class Rule:
    frequency: str
    interval: int
    count: int | None
    until: datetime | None
    months: tuple[int, ...]
    month_days: tuple[int, ...]
    weekdays: tuple[tuple[int, int], ...]  # (which of the month or 0 for all, weekday)
    hours: tuple[int, ...]
    minutes: tuple[int, ...]
    second: int | None
    positions: tuple[int, ...]
    week_start: int


def parse_rule(text: str, zone: tzinfo) -> Rule:
    """ValueError says what is wrong, in words that a model can act on."""
    parts = _split(text)
    if parts.get("FREQ") not in FREQUENCIES:
        raise ValueError(f"FREQ must be one of {', '.join(FREQUENCIES)}")
    if parts.get("WKST", "MO") not in WEEKDAYS:
        raise ValueError(f"WKST must be one of {', '.join(WEEKDAYS)}")
    rule = Rule(
        frequency=parts["FREQ"],
        interval=_number(parts, "INTERVAL") or 1,
        count=_number(parts, "COUNT"),
        until=_until(parts["UNTIL"], zone) if "UNTIL" in parts else None,
        months=_numbers(parts, "BYMONTH"),
        month_days=_numbers(parts, "BYMONTHDAY"),
        weekdays=tuple({_weekday(day) for day in parts["BYDAY"].split(",")}) if "BYDAY" in parts else (),
        hours=_numbers(parts, "BYHOUR"),
        minutes=_numbers(parts, "BYMINUTE"),
        second=_number(parts, "BYSECOND"),
        positions=_numbers(parts, "BYSETPOS"),
        week_start=WEEKDAYS.index(parts.get("WKST", "MO")),
    )
    _check(rule)
    return rule


def _split(text: str) -> dict[str, str]:
    if len(text) > 1000:
        raise ValueError("the rule is too long")
    parts: dict[str, str] = {}
    for part in filter(None, "".join(text.upper().split()).removeprefix("RRULE:").split(";")):
        name, _, value = part.partition("=")
        if name not in _PARTS or name in parts:
            raise ValueError(f"cannot use {part!r} in a rule; give each of {', '.join(_PARTS)} at most once")
        parts[name] = value
    return parts


def _numbers(parts: dict[str, str], name: str) -> tuple[int, ...]:
    low, high = _RANGES[name]
    words = parts[name].split(",") if name in parts else []
    for word in words:
        if not re.fullmatch(r"[+-]?[0-9]+", word) or not low <= int(word) <= high or (low and not int(word)):
            raise ValueError(f"{name} cannot be {word!r}; it runs from {low} to {high}")
    return tuple(sorted(set(map(int, words))))


def _number(parts: dict[str, str], name: str) -> int | None:
    numbers = _numbers(parts, name)
    if len(numbers) > 1:
        raise ValueError(f"{name} takes one number")
    return numbers[0] if numbers else None


def _weekday(text: str) -> tuple[int, int]:
    if not (day := _DAY.fullmatch(text)):
        raise ValueError(f"BYDAY cannot be {text!r}; write days as MO, 2TU or -1FR")
    return int(day[1] or 0), WEEKDAYS.index(day[2])


def _until(text: str, zone: tzinfo) -> datetime:
    if not (match := _UNTIL.fullmatch(re.sub("[-:]", "", text))):
        raise ValueError("write UNTIL as 20270131 or 20270131T090000Z")
    stamp = match[1] + (match[2] or "235959")
    return datetime.strptime(stamp, "%Y%m%d%H%M%S").replace(tzinfo=UTC if match[3] else zone)


def _check(rule: Rule) -> None:
    monthly = rule.frequency == "MONTHLY" or (rule.frequency == "YEARLY" and rule.months)
    if any(which for which, _ in rule.weekdays) and not monthly:
        raise ValueError("a numbered BYDAY needs FREQ=MONTHLY, or FREQ=YEARLY with BYMONTH")
    if rule.positions and rule.frequency in ("MINUTELY", "HOURLY", "DAILY"):
        raise ValueError("BYSETPOS needs FREQ=WEEKLY, MONTHLY or YEARLY")
    longest = max((monthrange(2024, month)[1] for month in rule.months), default=31)
    if rule.month_days and min(map(abs, rule.month_days)) > longest:
        raise ValueError("those months have no such day")
