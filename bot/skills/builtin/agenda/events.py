"""Events, and those of them that are stored here: the speaker's own, and their household's."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from pydantic import BaseModel, NaiveDatetime

from agent.tools.storage import Storage
from offhand import Context, ToolError
from router.slots.recurrence import next_after

PREFIX = "event/"
MAX_EVENTS = 500
DAY = timedelta(days=1)
_SECOND = timedelta(seconds=1)


class Event(BaseModel):
    id: str
    title: str
    start: NaiveDatetime  # On the clocks of `zone`, to which a series keeps.
    zone: str | None = None  # None if it lasts all day, wherever its reader is.
    seconds: int = 0
    repeat: str | None = None
    skipped: list[date] = []
    birthday: bool = False


@dataclass(frozen=True, slots=True)
class Occurrence:
    """One line of an agenda. Its times are in the reader's zone."""

    key: str  # The same throughout a series: an event's id, or its address in a connected calendar.
    title: str
    start: datetime
    end: datetime
    all_day: bool = False
    repeats: bool = False
    birthday: bool = False
    location: str = ""
    shared: bool = False
    calendar: str | None = None  # The id of the connected calendar that holds it.
    reminder: bool = False

    @property
    def id(self) -> str:
        return digest(f"{self.calendar} {self.shared} {self.key} {self.start.isoformat()}")[:6]

    @property
    def seconds(self) -> int:
        """Real time, but whole days for an event that lasts all day."""
        if self.all_day:
            return (self.end.date() - self.start.date()).days * 86_400
        return round(self.end.timestamp() - self.start.timestamp())

    def within(self, start: datetime, end: datetime) -> bool:
        return self.start < end and (self.end > start or self.start >= start)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def midnight(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day, time(), zone)


def storage(ctx: Context, shared: bool) -> Storage:
    return ctx.household.storage if shared and ctx.household else ctx.storage


async def stored(ctx: Context, shared: bool) -> list[Event]:
    return [*map(Event.model_validate, (await storage(ctx, shared).items(PREFIX)).values())]


async def load(ctx: Context, one: Occurrence) -> Event:
    return Event.model_validate(await storage(ctx, one.shared).get(PREFIX + one.key))


async def add(ctx: Context, new: Event, shared: bool) -> None:
    """Asking twice adds it once. In a full agenda, the oldest event that is over makes room."""
    others = await stored(ctx, shared)
    if any(other.model_copy(update={"id": new.id}) == new for other in others):
        return
    if sum(other.id != new.id for other in others) >= MAX_EVENTS:
        before = ctx.now.replace(tzinfo=None) - 2 * DAY
        over = [one for one in others if not one.repeat and one.start + one.seconds * _SECOND < before]
        if not over:
            raise ToolError(f"{MAX_EVENTS} events are to come, which is the most", code="too_many")
        await delete(ctx, min(over, key=lambda one: one.start), shared)
    await save(ctx, new, shared)


async def save(ctx: Context, event: Event, shared: bool) -> None:
    await storage(ctx, shared).put(PREFIX + event.id, event.model_dump(mode="json", exclude_defaults=True))


async def delete(ctx: Context, event: Event, shared: bool) -> None:
    await storage(ctx, shared).delete(PREFIX + event.id)


def occurrences(event: Event, start: datetime, end: datetime, shared: bool = False) -> Iterator[Occurrence]:
    """Those that touch this stretch, in the zone of `start`."""
    reader = start.tzinfo or UTC
    zone, length = ZoneInfo(event.zone) if event.zone else reader, event.seconds * _SECOND
    first = event.start.replace(tzinfo=zone)
    begins = next_after(event.repeat, first, start - length - DAY, zone) if event.repeat else first
    while begins and begins < end:
        one = Occurrence(
            key=event.id,
            title=event.title,
            start=begins.astimezone(reader),
            end=((begins.astimezone(UTC) if event.zone else begins) + length).astimezone(reader),
            all_day=not event.zone,
            repeats=bool(event.repeat),
            birthday=event.birthday,
            shared=shared,
        )
        if one.within(start, end) and begins.date() not in event.skipped:
            yield one
        begins = next_after(event.repeat, first, begins, zone) if event.repeat else None
