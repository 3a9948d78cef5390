"""The calendars that a user has connected: adding them and reading them."""

import asyncio
import importlib
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel

from bot.skills.builtin.agenda.events import DAY, Occurrence, digest, midnight
from bot.skills.builtin.agenda.remote import Server, in_child, unreadable
from offhand import Context, ToolError

KEY = "calendars"
MAX_CALENDARS = 12


class Calendar(BaseModel):
    id: str
    name: str
    secret: str  # The reference to its address and login.
    url: str | None = None  # A CalDAV calendar's. A feed has none here, and can only be read.
    takes_new: bool = False  # New events go to it.

    @property
    def shown(self) -> dict[str, Any]:
        return {"name": self.name, "writable": bool(self.url), "takes_new": self.takes_new}


async def connected(ctx: Context) -> list[Calendar]:
    """They are stored as untrusted, so whatever is read through them is too."""
    return [*map(Calendar.model_validate, await ctx.storage.get(KEY, []))]


async def save(ctx: Context, calendars: list[Calendar]) -> None:
    for secret in {one.secret for one in await connected(ctx)} - {one.secret for one in calendars}:
        await ctx.secrets.delete(secret)
    await (ctx.storage.put(KEY, calendars) if calendars else ctx.storage.delete(KEY))


async def connect(ctx: Context, secret: str) -> list[Calendar]:
    """Gives those that it added. One that was there already gets the new login."""
    server, today = await server_of(ctx, secret), midnight(ctx.now.date(), UTC)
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
    server = await server_of(ctx, calendar.secret)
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


async def _expanded(ctx: Context, texts: dict[str, str], start: datetime, end: datetime, each: int) -> Any:
    edges = {"start": start.isoformat(), "end": end.isoformat()}
    return await in_child("expand", documents=texts, zone=zone_name(ctx), each=each, **edges)


async def server_of(ctx: Context, secret: str) -> Server:
    if (text := await ctx.secrets.get(secret)) is None:
        raise ToolError("the calendar's address is not held; the user must send it again", code="no_secret")
    return Server.of(text, ctx.settings.allowed)


async def _dav() -> Any:
    """The library takes half a second to import."""
    return await asyncio.to_thread(importlib.import_module, f"{__package__}.dav")


def zone_name(ctx: Context) -> str:
    return ctx.timezone.key if ctx.timezone else "UTC"


def _name(text: str) -> str:
    return " ".join("".join(filter(str.isprintable, text[:200])).split())[:40]
