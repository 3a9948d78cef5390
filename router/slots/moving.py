"""Moves a time that is already set: "make it 6", "move it to friday"."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time

_MINUTES_A_DAY = 24 * 60


def moved(old: datetime, any_of: Sequence[str] = (), day: date | None = None) -> datetime:
    """`old` with the parts that were named replaced. It is in the user's zone, and so is the result.

    `any_of` is what a `when` slot with `existing` gives: instants, or times of day such as "18:00".
    Of am and pm, the one nearer to the old time is meant.
    """
    meant = [
        datetime.fromisoformat(text).astimezone(old.tzinfo)
        if "T" in text
        else datetime.combine(day or old.date(), time.fromisoformat(text), old.tzinfo)
        for text in any_of
    ] or [datetime.combine(day or old.date(), old.timetz())]
    return min(meant, key=lambda one: _apart(one, old))


def rule_at(rule: str, when: datetime) -> str:
    """A recurrence rule that fires at this time of day, if it names one."""
    return re.sub(
        r"BYMINUTE=[\d,]+", f"BYMINUTE={when.minute}", re.sub(r"BYHOUR=[\d,]+", f"BYHOUR={when.hour}", rule)
    )


def _apart(one: datetime, other: datetime) -> int:
    minutes = abs((one.hour - other.hour) * 60 + one.minute - other.minute)
    return min(minutes, _MINUTES_A_DAY - minutes)
