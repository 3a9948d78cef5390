"""An agenda as the model and the reply texts see it."""

from datetime import UTC, date, datetime, timedelta
from typing import Any

from typing_extensions import TypedDict

from bot.skills.builtin.agenda.events import DAY, Occurrence, midnight
from bot.skills.builtin.agenda.gathering import Agenda
from offhand import Context

MAX_LINES = 60
MAX_CHOICES = 8
_SECOND = timedelta(seconds=1)


class Shown(TypedDict):
    id: str
    day: date
    time: str
    title: str
    note: str  # Its place, and which calendar holds it.


def shown(ctx: Context, one: Occurrence, agenda: Agenda, on: date | None = None) -> Shown:
    """`time` is the hours that it has `on` that day, or else its days and hours."""
    first, last = one.start.date(), max(one.start, one.end - _SECOND).date()
    start, end = None, None
    if not one.all_day:
        start = one.start.isoformat() if on in (None, first) else None
        end = one.end.isoformat() if one.seconds and on in (None, last) else None
    time = ctx.text("agenda.hours", start=start, end=end, goes_on=bool(on and on < last))
    if on is None:
        days = [
            day_in_words(ctx, day) for day in dict.fromkeys((first, last if one.seconds >= 86_400 else first))
        ]
        time = ctx.text("agenda.when", days=days, hours=None if one.all_day else time)
    notes = one.location, agenda.names.get(one.calendar), one.shared and ctx.text("agenda.shared_mark")
    return {
        "id": one.id,
        "day": on or first,
        "time": time,
        "title": "⏰ " * one.reminder + "🎂 " * one.birthday + (one.title[:120] or "…"),
        "note": "; ".join(note for note in notes if note),
    }


def listed(ctx: Context, agenda: Agenda, start: datetime, end: datetime) -> dict[str, Any]:
    """An event of several days stands under each of them."""
    days = [start.date() + n * DAY for n in range(((end - _SECOND).date() - start.date()).days + 1)]
    zone = ctx.timezone or UTC
    lines = [
        (day, one)
        for day in days
        for one in agenda.found
        if one.within(max(start, midnight(day, zone)), min(end, midnight(day + DAY, zone)))
    ]
    events = [shown(ctx, one, agenda, day) for day, one in lines[:MAX_LINES]]
    return {
        "events": events,
        "headings": {str(one["day"]): capital(day_in_words(ctx, one["day"])) for one in events},
        "more": max(0, len(lines) - MAX_LINES),
        "caveat": caveat(ctx, agenda),
    }


def caveat(ctx: Context, agenda: Agenda) -> str:
    in_utc = ctx.timezone is None and not all(one.all_day for one in agenda.found)
    return ctx.text("agenda.caveat", down=sorted(agenda.down), partial=sorted(agenda.partial), in_utc=in_utc)


def day_in_words(ctx: Context, day: date) -> str:
    return ctx.text("agenda.day", day=day.isoformat(), ahead=(day - ctx.now.date()).days)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def place(ctx: Context, shared: bool, calendar: str | None) -> str:
    """Which agenda was used."""
    return ctx.text("agenda.place", shared=shared, calendar=calendar, in_household=ctx.household is not None)


def choices(ctx: Context, among: list[Occurrence], agenda: Agenda, **arguments: Any) -> dict[str, Any]:
    """The same call for each of the soonest, by its id."""
    given = {name: value for name, value in arguments.items() if value}
    offered = []
    for one in among[:MAX_CHOICES]:
        line = shown(ctx, one, agenda)
        label = ", ".join(filter(None, (line["title"][:30], line["time"], line["note"][:30])))
        offered.append({"label": label, "arguments": given | {"which": one.id, "day": line["day"]}})
    return {"choices": offered}
