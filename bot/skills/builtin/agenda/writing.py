"""Changes events on a CalDAV server, and keeps what "undo" needs to take a change back."""

from contextlib import suppress
from datetime import timedelta

from pydantic import BaseModel

from bot.skills.builtin.agenda.calendars import Calendar, connected, server_of, zone_name
from bot.skills.builtin.agenda.events import DAY, Event, Occurrence, digest
from bot.skills.builtin.agenda.remote import Server, calendar_text, in_child, unreachable, unreadable
from offhand import Context, ToolError

WRITTEN = "written/"
MAX_EVENT_SIZE = 200_000
_UNDOABLE = DAY + timedelta(hours=1)


class Written(BaseModel):
    """A change on a server, as "undo" needs it. A text of None stands for no event."""

    calendar: str
    url: str
    before: str | None
    after: str | None


async def add(ctx: Context, calendar: Calendar, event: Event) -> None:
    """The address follows the event's id, so a call that runs again adds no second one."""
    server, url = await server_of(ctx, calendar.secret), f"{calendar.url}offhand-{event.id}.ics"
    text = await in_child("create", uid=f"offhand-{event.id}", event=event.model_dump(mode="json"))
    before, tag = await _get(server, url)
    await _put(server, url, text, tag)
    await _note(
        ctx,
        server,
        Written(calendar=calendar.id, url=url, before=before if event.birthday else None, after=text),
    )


async def change(ctx: Context, one: Occurrence, new: Event | None, series: bool = False) -> None:
    """Puts `new` in this occurrence's place, or removes it or its whole `series`."""
    calendar = await _writable(ctx, one.calendar)
    server, after = await server_of(ctx, calendar.secret), None
    before, tag = await _get(server, one.key)
    if before is None:
        raise _changed()
    if new or (one.repeats and not series):
        event, start = new and new.model_dump(mode="json"), one.start.isoformat()
        after = await in_child(
            "change", text=before, start=start, zone=zone_name(ctx), event=event, call=digest(ctx.call_id)
        )
        if after == before:  # This call made its change before a crash.
            return
        if after is None:
            raise _changed()
    await _put(server, one.key, after, tag)
    await _note(ctx, server, Written(calendar=calendar.id, url=one.key, before=before, after=after))


async def put_back(ctx: Context, written: Written, again: bool) -> None:
    """Takes a change back, or makes it `again`, unless somebody has changed the event since."""
    expected, wanted = (written.before, written.after) if again else (written.after, written.before)
    server = await server_of(ctx, (await _writable(ctx, written.calendar)).secret)
    current, tag = await _get(server, written.url)
    if _lines(current) == _lines(expected):
        await _put(server, written.url, wanted, tag)
    elif _lines(current) != _lines(wanted):
        raise _changed()


async def _note(ctx: Context, server: Server, written: Written) -> None:
    with suppress(ToolError):  # Servers rewrite what they are sent.
        written.after = written.after and (await _get(server, written.url))[0]
    await ctx.storage.put(WRITTEN + digest(ctx.call_id), written, wake_at=ctx.now + _UNDOABLE)


async def _get(server: Server, url: str) -> tuple[str | None, str | None]:
    """An event's text and its ETag."""
    answer = await server.send("GET", url)
    if answer.status in (404, 410):
        return None, None
    if len(answer.body) > MAX_EVENT_SIZE:
        raise unreadable()
    return calendar_text(answer.body), answer.headers.get("etag", "*")


async def _put(server: Server, url: str, text: str | None, tag: str | None) -> None:
    # A server that compresses its answer may weaken or mark the tag, and then refuses it.
    headers = {"If-Match": tag.removeprefix("W/").replace('-gzip"', '"')} if tag else {"If-None-Match": "*"}
    if text is None:
        answer = await server.send("DELETE", url, None, headers)
    else:
        body = "".join(f"{line}\r\n" for line in text.replace("\r\n", "\n").split("\n") if line).encode()
        answer = await server.send(
            "PUT", url, body, headers | {"Content-Type": "text/calendar; charset=utf-8"}
        )
    if answer.status == 412:
        raise _changed()
    if answer.status >= 300:
        raise _read_only() if answer.status in (403, 405) else unreachable()


async def _writable(ctx: Context, identifier: str | None) -> Calendar:
    if calendar := next((one for one in await connected(ctx) if one.id == identifier and one.url), None):
        return calendar
    raise _read_only()


def _lines(text: str | None) -> list[str] | None:
    """Without what a server changes at every write."""
    stamps = ("DTSTAMP", "LAST-MODIFIED", "SEQUENCE", "PRODID")
    return sorted(line for line in text.splitlines() if not line.startswith(stamps)) if text else None


def _changed() -> ToolError:
    return ToolError("The event has changed on its server, so it was left as it is.", code="changed_state")


def _read_only() -> ToolError:
    return ToolError("that calendar can only be read", code="read_only")
