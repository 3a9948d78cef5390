"""The recurrence rule that a phrase names."""

from calendar import monthrange

from router.slots.days import month_and_day
from router.slots.duration import length_of
from router.slots.numerals import UnreadableError
from router.slots.rule import MAX_INTERVAL, WEEKDAYS
from router.slots.time_phrases import Phrase

_ONE_OFF = ("near_day", "night_day", "ahead", "which", "week_shift", "month_shift", "year", "year_shift")


def rule_of(phrase: Phrase) -> dict[str, str]:
    """The parts of the rule that say on which days it fires."""
    if phrase.has(*_ONE_OFF, "bare", "weekend"):
        raise UnreadableError("it both repeats and names one day")
    weekdays = _weekdays(phrase)
    frequency, interval = _step(phrase)
    if interval > MAX_INTERVAL:
        raise UnreadableError("it cannot repeat at that interval")
    if weekdays and (frequency, interval) == ("DAILY", 1):
        frequency = "WEEKLY"
    rule = {"FREQ": frequency} | ({"INTERVAL": str(interval)} if interval > 1 else {})
    if phrase.has("nth") != (bool(weekdays) and frequency == "MONTHLY") or (
        weekdays and frequency in ("DAILY", "YEARLY")
    ):
        raise UnreadableError("it is not clear on which days it repeats")
    if weekdays:
        nth = str(phrase.number("nth")) if phrase.has("nth") else ""
        if nth not in ("", "-1", "1", "2", "3", "4", "5"):
            raise UnreadableError("a month has no such week")
        rule["BYDAY"] = ",".join(nth + WEEKDAYS[day] for day in weekdays)
    if phrase.has("day", "first", "month", "month_number"):
        rule |= _dates(phrase, frequency)
    return rule


def rule_text(rule: dict[str, str], seconds: int | None) -> str:
    """The rule as text, with a time of day if there is one."""
    if seconds is not None:
        if rule["FREQ"] in ("HOURLY", "MINUTELY") or seconds % 60:
            raise UnreadableError("it is not clear at what times it repeats")
        if not 0 <= seconds < 86400 and rule.keys() - {"FREQ", "INTERVAL"}:
            raise UnreadableError("it is not clear on which day that night falls")
        rule = rule | {"BYHOUR": str(seconds // 3600 % 24), "BYMINUTE": str(seconds // 60 % 60)}
    return ";".join(f"{name}={value}" for name, value in rule.items())


def _step(phrase: Phrase) -> tuple[str, int]:
    factor = 2 if phrase.has("other") else 1
    if phrase.has("every") and phrase.has("each"):
        raise UnreadableError("it repeats in two ways")
    if phrase.has("each"):
        frequency, _, interval = str(phrase.meaning("each")).partition(" ")
        if frequency == "UNCLEAR":
            raise UnreadableError("it is not clear how often it repeats")
        return frequency, int(interval or 1) * factor
    if not phrase.has("every"):
        return "DAILY" if phrase.has("daily") else "WEEKLY", factor
    length = length_of(phrase.fields["every"], phrase.pack)
    if length.months and not (length.days or length.seconds):
        steps = (12, "YEARLY"), (1, "MONTHLY")
        amount = length.months
    elif length.days and not (length.months or length.seconds):
        steps = (7, "WEEKLY"), (1, "DAILY")
        amount = length.days
    elif length.months or length.seconds % 60:
        raise UnreadableError("it cannot repeat at that interval")
    else:
        steps = (60, "HOURLY"), (1, "MINUTELY")
        amount = length.days * 1440 + length.seconds // 60
    return next((name, amount // size * factor) for size, name in steps if amount % size == 0)


def _weekdays(phrase: Phrase) -> list[int]:
    days = {int(day) for day in phrase.meaning("day_set") or ""}
    if phrase.has("weekday"):
        days.add(int(phrase.meaning("weekday") or 0))
    previous, through = 0, False
    for word in phrase.pack.regex("weekday_or_through", edges=False).findall(
        phrase.fields.get("weekdays", "")
    ):
        if word not in phrase.pack.words["weekday"]:
            through = True
            continue
        day = int(phrase.pack.words["weekday"][word])
        days |= {(previous + n) % 7 for n in range((day - previous) % 7 + 1)} if through else {day}
        previous, through = day, False
    return sorted(days)


def _dates(phrase: Phrase, frequency: str) -> dict[str, str]:
    month, day = month_and_day(phrase)
    if frequency != ("MONTHLY" if month is None else "YEARLY"):
        raise UnreadableError("it is not clear on which days it repeats")
    if month is None and (day == -1 or 1 <= day <= 31):
        return {"BYMONTHDAY": str(day)}
    if month is None or not 1 <= month <= 12 or not 1 <= day <= monthrange(2024, month)[1]:
        raise UnreadableError("there is no such date")
    return {"BYMONTH": str(month), "BYMONTHDAY": str(day)}
