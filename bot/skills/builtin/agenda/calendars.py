"""The calendars that a user has connected: adding, reading and changing them."""

import asyncio
import importlib
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from pydantic import BaseModel

from bot.skills.builtin.agenda.events import DAY, Event, Occurrence, digest, midnight
from bot.skills.builtin.agenda.remote import Server, calendar_text, in_child, unreachable, unreadable
from offhand import Context, ToolError

KEY = "calendars"
WRITTEN = "written/"
MAX_CALENDARS = 12
MAX_EVENT_SIZE = 200_000
_UNDOABLE = DAY + timedelta(hours=1)


class Calendar(BaseModel):
    id: str
    name: str
    secret: str  # The reference to its address and login.
    url: str | None = None  # A CalDAV calendar's. A feed has none here, and can only be read.
    takes_new: bool = False  # New events go to it.

    @property
    def shown(self) -> dict[str, Any]:
        return {"name": self.name, "writable": bool(self.url), "takes_new": self.takes_new}


class Written(BaseModel):
    """A change on a server, as "undo" needs it. A text of None stands for no event."""

    calendar: str
    url: str
    before: str | None
    after: str | None


async def connected(ctx: Context) -> list[Calendar]:
    """They are stored as untrusted, so whatever is read through them is too."""
    return [*map(Calendar.model_validate, await ctx.storage.get(KEY, []))]


async def save(ctx: Context, calendars: list[Calendar]) -> None:
    for secret in {one.secret for one in await connected(ctx)} - {one.secret for one in calendars}:
        await ctx.secrets.delete(secret)
    await (ctx.storage.put(KEY, calendars) if calendars else ctx.storage.delete(KEY))


async def connect(ctx: Context, secret: str) -> list[Calendar]:
    """Gives those that it added. One that was there already gets the new login."""
    server, today = await _server(ctx, secret), midnight(ctx.now.date(), UTC)
    if server.is_feed:
        read = await _expanded(ctx, {"": await server.feed()}, today, today + DAY, 1)
        new = [Calendar(id=digest(server.address), name=read["name"][:40] or server.host, secret=secret)]
    else:
        names = await (await _dav()).discover(server)
        new = [
            Calendar(id=digest(url), name=_name(name) or server.host, secret=secret, url=url)
            for url, name in names.items()
        ]
    if not new:
        raise unreadable()
    known = {one.id: one for one in await connected(ctx)}
    if new[0].url and not any(one.url for one in known.values()):
        new[0].takes_new = True
    for one in new:
        one.takes_new |= one.id in known and known[one.id].takes_new
        known[one.id] = one
    if len(known) > MAX_CALENDARS:
        raise ToolError(f"at most {MAX_CALENDARS} calendars can be connected", code="too_many_calendars")
    await ctx.secrets.keep(secret)
    await save(ctx, list(known.values()))
    return new


async def read(
    ctx: Context, calendar: Calendar, start: datetime, end: datetime, each: int
) -> tuple[list[Occurrence], bool]:
    """Its occurrences in this stretch, and whether some events could not be read."""
    server = await _server(ctx, calendar.secret)
    if calendar.url:  # A server places whole days by its own zone, so it is asked for a little more.
        documents = await (await _dav()).search(server, calendar.url, start - DAY, end + DAY)
    else:
        documents = {"": await server.feed()}
    if not documents:
        return [], False
    expanded = await _expanded(ctx, documents, start, end, each)
    found = []
    for one in expanded["found"]:
        times = {edge: datetime.fromtimestamp(one[edge], start.tzinfo) for edge in ("start", "end")}
        found.append(Occurrence(**one | times, calendar=calendar.id))
    return [one for one in found if one.within(start, end)], expanded["partial"]


async def add(ctx: Context, calendar: Calendar, event: Event) -> None:
    """The address follows the event's id, so a call that runs again adds no second one."""
    server, url = await _server(ctx, calendar.secret), f"{calendar.url}offhand-{event.id}.ics"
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
    server, after = await _server(ctx, calendar.secret), None
    before, tag = await _get(server, one.key)
    if before is None:
        raise _changed()
    if new or (one.repeats and not series):
        event = new and new.model_dump(mode="json")
        after = await in_child(
            "change", text=before, start=one.start.isoformat(), zone=_zone(ctx), event=event
        )
        if after is None:
            raise _changed()
    await _put(server, one.key, after, tag)
    await _note(ctx, server, Written(calendar=calendar.id, url=one.key, before=before, after=after))


async def put_back(ctx: Context, written: Written, again: bool) -> None:
    """Takes a change back, or makes it `again`, unless somebody has changed the event since."""
    expected, wanted = (written.before, written.after) if again else (written.after, written.before)
    server = await _server(ctx, (await _writable(ctx, written.calendar)).secret)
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


async def _expanded(ctx: Context, texts: dict[str, str], start: datetime, end: datetime, each: int) -> Any:
    edges = {"start": start.isoformat(), "end": end.isoformat()}
    return await in_child("expand", documents=texts, zone=_zone(ctx), each=each, **edges)


async def _server(ctx: Context, secret: str) -> Server:
    if (text := await ctx.secrets.get(secret)) is None:
        raise ToolError("the calendar's address is not held; the user must send it again", code="no_secret")
    return Server.of(text, ctx.settings.allowed)


async def _writable(ctx: Context, identifier: str | None) -> Calendar:
    if calendar := next((one for one in await connected(ctx) if one.id == identifier and one.url), None):
        return calendar
    raise _read_only()


async def _dav() -> Any:
    """The library takes half a second to import."""
    return await asyncio.to_thread(importlib.import_module, f"{__package__}.dav")


def _zone(ctx: Context) -> str:
    return ctx.timezone.key if ctx.timezone else "UTC"


def _name(text: str) -> str:
    return " ".join("".join(filter(str.isprintable, text[:200])).split())[:40]


def _lines(text: str | None) -> list[str] | None:
    """Without what a server changes at every write."""
    stamps = ("DTSTAMP", "LAST-MODIFIED", "SEQUENCE", "PRODID")
    return sorted(line for line in text.splitlines() if not line.startswith(stamps)) if text else None


def _changed() -> ToolError:
    return ToolError("The event has changed on its server, so it was left as it is.", code="changed_state")


def _read_only() -> ToolError:
    return ToolError("that calendar can only be read", code="read_only")
