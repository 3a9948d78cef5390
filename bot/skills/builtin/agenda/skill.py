"""Tools that show, add, move and remove events, and that connect calendars."""

import asyncio
from dataclasses import replace
from datetime import date, datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field
from pydantic.json_schema import SkipJsonSchema

from agent.web.addresses import parse_allowed
from bot.config.settings import Names
from bot.skills.builtin.agenda import calendars, changes, gathering, planning, wording, writing
from bot.skills.builtin.agenda.planning import AHEAD, HOUR, MAX_DAYS, Period
from bot.skills.builtin.agenda.writing import WRITTEN, Written
from bot.skills.builtin.sharing import sharing_notice, unasked_to_share
from bot.skills.builtin.times import Part
from offhand import Context, Skill, ToolError


class Settings(BaseModel):
    allowed_hosts: Names = Field((), alias="OFFHAND_WEB_ALLOWED_HOSTS")

    @property
    def allowed(self) -> frozenset[tuple[str, int]]:
        return parse_allowed(self.allowed_hosts)


skill = Skill("agenda", settings=Settings)
skill.fallback("reminder.move", "agenda.move")
skill.fallback("agenda.move", "reminder.move")

TIMEOUT = 60
MAX_FOUND = 5
# Only intents give the arguments that are marked SkipJsonSchema, so the model's prompt does not pay for them.
Times = SkipJsonSchema[list[str] | None]  # All that a time may mean, such as 03:00 and 15:00.
Day = SkipJsonSchema[date | None]
Whose = SkipJsonSchema[changes.Whose | None]
Flag = SkipJsonSchema[bool]
Result = dict[str, Any]


@skill.tool(risk="read", timeout=TIMEOUT)
async def show(
    ctx: Context,
    day: date | None = None,
    days: Annotated[int, Field(ge=1, le=MAX_DAYS)] = 1,
    part: SkipJsonSchema[Part | None] = None,
    period: SkipJsonSchema[Period | None] = None,
    when: SkipJsonSchema[str | None] = None,
    any_of: Times = None,
    calendar: Whose = None,
    birthdays: Flag = False,
) -> Result:
    """The user's calendar: events, birthdays and reminders, from day (default today)."""
    if birthdays and not day and period in (None, "upcoming"):  # A week is little notice of one.
        days, period = MAX_DAYS, None
    start, end = planning.period(ctx, period) if period else planning.days_from(ctx, day, days, part)
    if when:
        start, end = planning.hour_from(ctx, any_of or [when], day)
    # An event with no length may still be going on.
    early = start - HOUR * 0.99 if when else start
    agenda = await gathering.gather(ctx, early, end, 10 * MAX_DAYS, calendar == changes.OURS)
    agenda.found = [
        one
        for one in agenda.found
        if (one.birthday or not birthdays) and (one.within(start, end) or not (one.seconds or one.reminder))
    ]
    edges = start.date(), max(start, end - HOUR * 5).date()
    span = ctx.text(
        "agenda.span",
        days=[wording.day_in_words(ctx, edge) for edge in dict.fromkeys(edges)],
        part=None if period else part,
        at=start.isoformat() if when else None,
    )
    busy = any(not (one.reminder or one.birthday) for one in agenda.found)
    lines = await asyncio.to_thread(wording.listed, ctx, agenda, early, end)
    return lines | {"span": wording.capital(span), "free": not (busy or agenda.down or agenda.partial)}


@skill.tool(risk="read", timeout=TIMEOUT)
async def find(ctx: Context, which: str = "", birthday: Flag = False) -> Result:
    """When a calendar event or birthday next is, by words of its title. With none, the next event."""
    own = not which
    if birthday:
        which = ctx.text("agenda.birthday_title", name=which, own=own)
    start = planning.days_from(ctx, None)[0] if which else ctx.now
    agenda = await gathering.gather(ctx, start, start + AHEAD, 2, reminders=bool(which))
    if not which:
        agenda.found = [one for one in agenda.found if one.start >= start and not one.birthday][:1]
    elif birthday and own:  # "My" counts for nothing in a search.
        titles = which, await _shared_title(ctx)
        agenda.found = [one for one in agenda.found if one.title in titles][:1]
        which = agenda.found[0].title if agenda.found else which
    found = await gathering.named(ctx, which, agenda.found)
    agenda.found = [one for one in found if not one.reminder] or found
    if which and not found:
        raise agenda.missing()
    shown = [wording.shown(ctx, one, agenda) for one in agenda.found[:MAX_FOUND]]
    return {"events": shown, "caveat": wording.caveat(ctx, agenda)}


@skill.tool(risk="write", undoable=True, timeout=TIMEOUT)
async def add(
    ctx: Context,
    title: str,
    when: str = "",
    seconds: int = 0,
    repeat: str | None = None,
    day: Day = None,
    last: Day = None,
    since: Times = None,
    until: Times = None,
    hours: SkipJsonSchema[str] = "",
    calendar: Whose = None,
) -> Result:
    """Add a calendar event; when is an ISO local time, or a date for all day; repeat an RRULE."""
    if hours:
        since, until = planning.edges(ctx, hours)
    if since and until and not when:
        spans = planning.spans(day or ctx.now.date(), since, until)
        if len(spans) > 1:
            return {"choices": [_choice(ctx, title, *span, calendar) for span in spans]}
        when, seconds = spans[0][0].isoformat(), spans[0][1]
    elif day and not when:
        when, seconds = day.isoformat(), ((last - day).days + 1) * 86_400 if last else seconds
        if last and last < day:
            raise ToolError("it ends before it starts", code="bad_time")
    new = await asyncio.to_thread(planning.event, ctx, title, when, seconds, repeat)
    return await changes.add(ctx, new, calendar)


@skill.tool(risk="write", undoable=True, timeout=TIMEOUT)
async def birthday(
    ctx: Context, day: date | None = None, name: str = "", born: Day = None, calendar: Whose = None
) -> Result:
    """Keep a yearly birthday. No name means the user's."""
    if not (day := day or born):
        raise ToolError("give its day", code="bad_time")
    title = ctx.text("agenda.birthday_title", name=name.strip(), own=not name.strip())
    if not name.strip() and await changes.for_household(ctx, calendar):
        title = await _shared_title(ctx) or title
    return await changes.add(ctx, await asyncio.to_thread(planning.birthday, ctx, title, day), calendar)


async def _moving(ctx: Context, which: str = "", day: date | None = None, at: Times = None) -> str:
    _, fitting, _ = await changes.find(ctx, which, day, at, None)
    return sharing_notice(ctx, fitting[0].title)


@skill.tool(
    risk="write",
    undoable=True,
    timeout=TIMEOUT,
    approval=lambda ctx, share=False: share and unasked_to_share(ctx),
    preview=_moving,
)
async def move(
    ctx: Context,
    which: str = "",
    day: date | None = None,
    when: str | None = None,
    seconds: int = 0,
    title: str = "",
    share: bool = False,
    at: Times = None,
    any_of: Times = None,
    to_day: Day = None,
    calendar: Whose = None,
) -> Result:
    """Change the calendar event that fits which (id or words) and day. when: its new ISO time or date."""
    if not (when or to_day or seconds or title or share):
        raise ToolError("give a new when, seconds or title", code="no_change")
    agenda, fitting, sure = await changes.find(ctx, which, day, at, None if share else calendar)
    if not sure:
        change = {"when": when, "any_of": any_of, "to_day": to_day, "seconds": seconds, "title": title}
        return wording.choices(ctx, fitting, agenda, share=share, **change)
    old = fitting[0]
    if share:
        return await changes.share(ctx, old)
    start = planning.new_start(old, when, any_of, to_day)
    kept = 0 if old.all_day and "T" in start else old.seconds
    new = planning.event(ctx, title or old.title or "…", start, seconds or kept)
    return await changes.replace(ctx, old, new, agenda)


@skill.tool(risk="write", undoable=True, timeout=TIMEOUT)
async def remove(
    ctx: Context,
    which: str = "",
    day: date | None = None,
    series: bool = False,
    at: Times = None,
    calendar: Whose = None,
) -> Result:
    """Remove the calendar event that fits which (id or words) and day. series: all its repeats."""
    agenda, fitting, sure = await changes.find(ctx, which, day, at, calendar)
    one = fitting[0]
    if not sure:
        return wording.choices(ctx, fitting, agenda, series=series)
    if one.repeats and not (day or series or one.birthday):
        [only] = wording.choices(ctx, fitting, agenda)["choices"]
        every = {"label": ctx.text("agenda.whole_series"), "arguments": only["arguments"] | {"series": True}}
        return {"choices": [only, every]}
    series = one.repeats and (series or one.birthday)
    await changes.remove(ctx, one, series)
    place = wording.place(ctx, one.shared, agenda.names.get(one.calendar))
    return {"event": wording.shown(ctx, replace(one, birthday=False), agenda), "place": place, "all": series}


# Without `sourced`, a forwarded message could connect a stranger's server, and new events would go there.
@skill.tool(
    name="calendars", risk="write", undoable=True, untrusted=True, sourced=["secret"], timeout=TIMEOUT
)
async def manage(
    ctx: Context,
    action: Literal["list", "add", "remove", "use"] = "list",
    number: int = 0,
    secret: str = "",
) -> Result:
    """Connected ICS and CalDAV calendars. secret: the user's sealed-… word. use: new events go there."""
    added = [one.name for one in await calendars.connect(ctx, secret)] if action == "add" else []
    connected = await calendars.connected(ctx)
    if action in ("remove", "use"):
        if not (action == "remove") <= number <= len(connected):
            raise ToolError("there is no calendar with that number", code="no_calendar")
        if action == "use" and number and not connected[number - 1].url:
            raise ToolError("that calendar can only be read", code="read_only")
        for place, one in enumerate(connected, 1):
            one.takes_new = place == number if action == "use" else one.takes_new
        connected = [one for place, one in enumerate(connected, 1) if action == "use" or place != number]
        await calendars.save(ctx, connected)
    return {"added": added, "calendars": [one.shown for one in connected]}


@skill.on_undo
async def put_back(ctx: Context, key: str, undone: Any, restored: Any) -> None:
    if key.startswith(WRITTEN):
        await writing.put_back(ctx, Written.model_validate(undone or restored), again=not undone)


@skill.on_wake
async def expire(ctx: Context, key: str, value: Any) -> None:
    await ctx.storage.delete(key)


async def _shared_title(ctx: Context) -> str | None:
    """What the speaker's birthday is called in their household's calendar."""
    members = await ctx.household.members() if ctx.household else []
    names = (one.name for one in members if one.is_speaker)
    return next((ctx.text("agenda.birthday_title", name=name, own=False) for name in names), None)


def _choice(ctx: Context, title: str, start: datetime, seconds: int, calendar: str | None) -> Result:
    label = ctx.text("agenda.hours", start=start.isoformat(), end=None, goes_on=False)
    arguments = {"title": title, "when": start.isoformat(), "seconds": seconds, "calendar": calendar}
    return {"label": label, "arguments": arguments}
