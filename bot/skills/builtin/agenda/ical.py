"""Reads and writes iCalendar text. It runs as a program, since one rule can take hours to expand.

Its input is the JSON of a function's name and arguments, and its output the JSON of the result.
"""

import json
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

import recurring_ical_events
from icalendar import Calendar, Component, Event, vRecur

MAX_MEMORY = 2**30
SERIES_SECONDS = 1  # Of CPU time.
MAX_OCCURRENCES = 5_000
_EVENT = re.compile(r"^BEGIN:VEVENT\s*$.*?^END:VEVENT\s*$\n?", re.MULTILINE | re.DOTALL)
_DATE = re.compile(r"^DT(?:START|END)[;:](?:.*:)?(\d{8})", re.MULTILINE)
_NOT_BY_DATES = re.compile(r"^(?:RRULE|RDATE|RECURRENCE-ID|DURATION)", re.MULTILINE)
_MARGIN = timedelta(days=2)
_CALL = "X-OFFHAND-CALL"


def expand(documents: dict[str, str], start: str, end: str, zone: str, each: int) -> dict[str, Any]:
    """The first `each` occurrences of every event in this stretch. `partial` if some could not be read."""
    reader = ZoneInfo(zone)
    stretch = [datetime.fromisoformat(edge).astimezone(reader) for edge in (start, end)]
    found: list[dict[str, Any]] = []
    name, partial = "", False
    for href, text in documents.items():
        try:
            calendars = Calendar.from_ical(_pruned(text, *stretch), multiple=True)
        except ValueError:
            if not href:  # A feed is one text, so nothing of it is left to show.
                raise
            partial = True
            continue
        for calendar in calendars:
            name = name or _line(calendar.get("X-WR-CALNAME", calendar.get("NAME", "")))
            for uid, series in _series(calendar).items():
                try:
                    with _limited():
                        ones = [_shown(one, reader) for one in _between(series, *stretch)]
                except Exception:  # The libraries raise many kinds, and the other events must still show.
                    partial = True
                    continue
                ones.sort(key=lambda one: one["start"])
                found += (one | {"key": href or uid, "repeats": _repeats(series)} for one in ones[:each])
    found.sort(key=lambda one: one["start"])
    return {
        "name": name,
        "found": found[:MAX_OCCURRENCES],
        "partial": partial or len(found) > MAX_OCCURRENCES,
    }


def create(uid: str, event: dict[str, Any]) -> str:
    calendar, new = Calendar({"PRODID": "-//Offhand//EN", "VERSION": "2.0"}), Event({"UID": uid})
    start = _set(new, event)
    if event["repeat"]:
        new.add("RRULE", vRecur.from_ical(event["repeat"]))
    calendar.add_component(new)
    return _text(calendar, start)


def change(text: str, start: str, zone: str, event: dict[str, Any] | None, call: str) -> str | None:
    """With the occurrence at `start` replaced by `event`, or left out. None if it is not there.

    The text is marked with `call`, or a call that runs again would move the series' next occurrence too.
    """
    if f"{_CALL}:{call}" in text:
        return text
    calendar, reader, at = Calendar.from_ical(text), ZoneInfo(zone), datetime.fromisoformat(start)
    for one in calendar.walk("VEVENT"):
        one[_CALL] = call
    near = _between(calendar, at - _MARGIN, at + _MARGIN)
    old = next((one for one in near if _moment(one.start, reader).timestamp() == at.timestamp()), None)
    if old is None:
        return None
    events: list[Any] = calendar.walk("VEVENT")
    if event and not _repeats(calendar):
        return _text(calendar, _set(events[0], event))
    slot = old["RECURRENCE-ID"].dt
    for one in events:
        if "RECURRENCE-ID" in one and one["RECURRENCE-ID"].dt == slot:
            calendar.subcomponents.remove(one)
        elif "RECURRENCE-ID" not in one and not event:
            one.add("EXDATE", slot)
            _stamp(one)
    if event:
        old["SEQUENCE"] = max(int(one.get("SEQUENCE", 0)) for one in events)
        _set(old, event)
        calendar.add_component(old)
    return _text(calendar, at)


def _pruned(text: str, start: datetime, end: datetime) -> str:
    """Without the single events that lie far outside. A feed may hold many years, and parsing is slow."""
    first, last = f"{start - _MARGIN:%Y%m%d}", f"{end + _MARGIN:%Y%m%d}"

    def kept(event: re.Match[str]) -> str:
        days = _DATE.findall(event[0])
        outside = days and (max(days) < first or min(days) > last) and not _NOT_BY_DATES.search(event[0])
        return "" if outside else event[0]

    return _EVENT.sub(kept, text)


def _series(calendar: Component) -> dict[str, Calendar]:
    """A calendar for each event with its exceptions, so that a broken one fails alone."""
    series: dict[str, Calendar] = {}
    for number, event in enumerate(calendar.walk("VEVENT")):
        series.setdefault(str(event.get("UID", number)), Calendar(calendar)).add_component(event)
    return series


def _between(calendar: Component, start: datetime, end: datetime) -> list[Any]:
    found = recurring_ical_events.of(calendar).between(start, end)
    return [one for one in found if str(one.get("STATUS", "")).upper() != "CANCELLED"]


def _repeats(calendar: Component) -> bool:
    return any(one.keys() & {"RRULE", "RDATE", "RECURRENCE-ID"} for one in calendar.walk("VEVENT"))


def _shown(one: Event, reader: ZoneInfo) -> dict[str, Any]:
    return {
        "title": _line(one.get("SUMMARY", "")),
        "location": _line(one.get("LOCATION", ""))[:60],
        "start": _moment(one.start, reader).timestamp(),
        "end": _moment(one.end, reader).timestamp(),
        "all_day": not isinstance(one.start, datetime),
    }


def _moment(value: date, reader: ZoneInfo) -> datetime:
    """A date, or a time with no zone, is on the reader's clocks."""
    moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    return moment.astimezone(reader) if moment.tzinfo else moment.replace(tzinfo=reader)


def _line(text: object) -> str:
    """Short and on one line, so that it cannot pose as a line of the reply."""
    visible = (char if char.isprintable() or char == "\u200d" else " " for char in str(text)[:1_000])
    return " ".join("".join(visible).split())[:120]


def _set(target: Component, event: dict[str, Any]) -> date:
    wall, length = datetime.fromisoformat(event["start"]), timedelta(seconds=event["seconds"])
    start: date = wall.date()
    end = start + length
    if event["zone"]:
        start = wall = wall.replace(tzinfo=ZoneInfo(event["zone"]))
        end = (wall.astimezone(UTC) + length).astimezone(wall.tzinfo)
    for name in ("DTSTART", "DTEND", "DURATION"):
        target.pop(name, None)
    target.add("DTSTART", start)
    if length:
        target.add("DTEND", end)
    if event["title"] != _line(target.get("SUMMARY", "")):  # An unchanged one may have been cut.
        target.pop("SUMMARY", None)
        target.add("SUMMARY", event["title"])
    _stamp(target)
    return start


def _stamp(event: Component) -> None:
    event["SEQUENCE"] = int(event.get("SEQUENCE", -1)) + 1
    event.pop("DTSTAMP", None)
    event.add("DTSTAMP", datetime.now(UTC))


def _text(calendar: Any, near: date) -> str:
    calendar.add_missing_timezones(date(near.year - 1, 1, 1), date(near.year + 12, 1, 1))
    return str(calendar.to_ical().decode())


@contextmanager
def _limited() -> Iterator[None]:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_VIRTUAL, SERIES_SECONDS)
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _too_slow(*_: object) -> None:
    raise TimeoutError


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        signal.signal(signal.SIGVTALRM, _too_slow)
        signal.alarm(60)  # In case the parent dies first.
        with suppress(ValueError, OSError):  # macOS refuses the limit.
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    function, arguments = json.load(sys.stdin)
    functions: dict[str, Any] = {"expand": expand, "create": create, "change": change}
    json.dump(functions[function](**arguments), sys.stdout)
