"""When a recurrence rule fires.

dateutil's `rrule` is not used, because it skips the months that lack a 31st and its search cannot be bounded.
"""

from calendar import monthrange
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import count, islice

from router.slots.rule import Rule, parse_rule

MAX_STEPS = 100_000  # Days and times looked at in one call.
_STEPS = {"MINUTELY": timedelta(minutes=1), "HOURLY": timedelta(hours=1)}


class _Budget:
    def __init__(self) -> None:
        self._left = MAX_STEPS

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise ValueError("the rule never fires, or too seldom")


def next_after(rrule: str, start: datetime, after: datetime, zone: tzinfo) -> datetime | None:
    """The first firing later than `after`, in `zone`, or None once the rule has ended.

    Nothing fires before `start`, which also gives what the rule leaves out, such as the time of day.
    A time in a missing hour fires that much later; one in a repeated hour fires the first time round.
    """
    rule = parse_rule(rrule, zone)
    try:
        # Aware times in one zone compare by the wall clock, so all comparing is done in UTC.
        first, after = _in_utc(start, zone).replace(microsecond=0), _in_utc(after, zone)
        since = first if rule.count else max(first, after)
        source = _by_interval if rule.frequency in _STEPS else _by_calendar
        firings = (firing for firing in source(rule, first, since, zone) if firing >= first)
        for firing in islice(firings, rule.count):
            if rule.until and firing > rule.until:
                break
            if firing > after:
                return firing.astimezone(zone)
    except OverflowError as error:
        raise ValueError("the rule runs past the end of the calendar") from error
    return None


def _in_utc(moment: datetime, zone: tzinfo) -> datetime:
    return (moment if moment.tzinfo else moment.replace(tzinfo=zone)).astimezone(UTC)


def _by_interval(rule: Rule, first: datetime, since: datetime, zone: tzinfo) -> Iterator[datetime]:
    """Hours and minutes are real ones, whatever the clocks do."""
    step, budget = _STEPS[rule.frequency] * rule.interval, _Budget()
    shifts = [timedelta(0)]
    if rule.frequency == "HOURLY" and rule.minutes:
        shifts = [timedelta(minutes=minute - first.astimezone(zone).minute) for minute in rule.minutes]
    if rule.second is not None:
        shifts = [shift + timedelta(seconds=rule.second - first.second) for shift in shifts]
    index = max(0, (since - first) // step - 1)
    while True:
        budget.spend(len(shifts))
        for shift in shifts:
            firing = first + index * step + shift
            local = firing.astimezone(zone)
            on_day = _fits(rule, local.date())
            if on_day and _among(local.hour, rule.hours) and _among(local.minute, rule.minutes):
                yield firing
        index += 1 if on_day else max(1, timedelta(hours=22 - local.hour) // step)


def _by_calendar(rule: Rule, first: datetime, since: datetime, zone: tzinfo) -> Iterator[datetime]:
    origin, budget = first.astimezone(zone), _Budget()
    second = origin.second if rule.second is None else rule.second
    if rule.second is None and rule.minutes:
        second = 0
    minutes = rule.minutes or (origin.minute,)
    times = [time(hour, minute, second) for hour in rule.hours or (origin.hour,) for minute in minutes]
    earliest = since.astimezone(zone).date() - timedelta(days=1)
    base = _period_of(rule, origin.date())
    skipped = max(0, _period_of(rule, earliest) - base) // rule.interval
    for period in count(base + skipped * rule.interval, rule.interval):
        days = _days_of(rule, period)
        budget.spend(len(days) + len(rule.positions))
        days = [day for day in days if _fits(rule, day) and _like_origin(rule, day, origin.date())]
        for day, day_times in _positioned(rule, days, times):
            if day >= earliest:
                budget.spend(len(day_times))
                yield from sorted({datetime.combine(day, at, zone).astimezone(UTC) for at in day_times})


def _positioned(rule: Rule, days: list[date], times: list[time]) -> list[tuple[date, list[time]]]:
    if not rule.positions:
        return [(day, times) for day in days]
    total = len(days) * len(times)
    picks = sorted({n - 1 if n > 0 else total + n for n in rule.positions if abs(n) <= total})
    return [(days[pick // len(times)], [times[pick % len(times)]]) for pick in picks]


def _period_of(rule: Rule, day: date) -> int:
    """The running number of the day, week, month or year."""
    return {
        "DAILY": day.toordinal(),
        "WEEKLY": (day.toordinal() - 1 - rule.week_start) // 7,
        "MONTHLY": day.year * 12 + day.month - 1,
        "YEARLY": day.year,
    }[rule.frequency]


def _days_of(rule: Rule, period: int) -> list[date]:
    if rule.frequency == "DAILY":
        return [date.fromordinal(period)]
    if rule.frequency == "WEEKLY":
        return [date.fromordinal(period * 7 + 1 + rule.week_start + day) for day in range(7)]
    if rule.frequency == "MONTHLY":
        months = [(period // 12, period % 12 + 1)]
    else:
        months = [(period, month) for month in rule.months or range(1, 13)]
    return [date(*month, day + 1) for month in months for day in range(monthrange(*month)[1])]


def _among(value: int, allowed: tuple[int, ...]) -> bool:
    return not allowed or value in allowed


def _fits(rule: Rule, day: date) -> bool:
    if not _among(day.month, rule.months):
        return False
    if rule.weekdays and not any(_is_weekday(day, *wanted) for wanted in rule.weekdays):
        return False
    return not rule.month_days or any(_is_month_day(day, n, not rule.weekdays) for n in rule.month_days)


def _is_weekday(day: date, which: int, weekday: int) -> bool:
    if day.weekday() != weekday or not which:
        return day.weekday() == weekday
    return which in ((day.day + 6) // 7, (day.day - monthrange(day.year, day.month)[1] - 1) // 7)


def _is_month_day(day: date, wanted: int, or_last: bool) -> bool:
    """With `or_last`, "the 31st" is a shorter month's last day: rent is still due in April."""
    last = monthrange(day.year, day.month)[1]
    return wanted in (day.day, day.day - last - 1) or (or_last and wanted > last == day.day)


def _like_origin(rule: Rule, day: date, origin: date) -> bool:
    """A rule that names no days repeats its first one."""
    if rule.weekdays or rule.month_days or rule.frequency == "DAILY":
        return True
    if rule.frequency == "WEEKLY":
        return day.weekday() == origin.weekday()
    in_month = rule.frequency == "MONTHLY" or bool(rule.months) or day.month == origin.month
    return in_month and _is_month_day(day, origin.day, True)
