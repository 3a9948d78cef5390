"""The admin API for whole scopes: finding one by its user's name, exporting it and erasing it."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse, StreamingResponse
from pydantic import BaseModel

from agent.tools.audit import AUDIT, calls_by_tool
from agent.tools.observation import storable
from bot.admin.pagination import Limit, Page
from bot.admin.reflection_schemas import Scope
from bot.turns.erasure import erasing
from bot.turns.record import TURNS
from memory.access import access_record, users_of
from memory.entries import ENTRIES
from memory.entries.scopes import is_scope
from memory.erase import export_scope
from memory.household.roster import PREFIX, load_roster
from memory.origin import GLOBAL, SYSTEM
from memory.profile import PROFILES
from memory.store import Document, Store
from memory.usage import USAGE

_NAMED_AT_ONCE = 50


class Summary(BaseModel):
    """What erasing a scope would remove."""

    scope: str
    name: str
    entries: int
    turns: int
    audit: dict[str, int]


def routes(store: Store, messengers: tuple[str, ...] = ()) -> APIRouter:
    """The users of `messengers` are listed even if their names are all that is held about them."""
    router = APIRouter(tags=["memory"])

    @router.get("/scopes")
    async def list_scopes(q: str = "", scope: str = "", cursor: str = "", limit: Limit = 50) -> Page:
        """Scopes with their users' names. Each word of `q` must be in one or the other."""
        known = {GLOBAL, *filter(is_scope, await store.scopes())}
        for channel in messengers:
            known.update(f"{channel}:{user.key}" for user in await store.scan(SYSTEM, users_of(channel)))
        scopes = sorted(one for one in known if one > cursor and scope in ("", one))
        items: list[Document] = []
        for start in range(0, len(scopes), _NAMED_AT_ONCE):
            part = scopes[start : start + _NAMED_AT_ONCE]
            names = await asyncio.gather(*(name_of(store, one) for one in part))
            items += ({"scope": s, "name": n} for s, n in zip(part, names, strict=True) if matches(q, s, n))
            if len(items) > limit:
                return Page(items=items[:limit], next_cursor=items[limit - 1]["scope"])
        return Page(items=items, next_cursor=None)

    @router.get("/scopes/{scope:path}")
    async def export_all_of_a_scope(
        scope: Scope, summary: Annotated[bool, Query(description="Only count what is held.")] = False
    ) -> Response:
        """Every record by collection and key, and a messenger's record of the user. Vectors are left out."""
        if summary:
            return JSONResponse((await _summary(store, scope)).model_dump())
        return StreamingResponse(export_scope(store, scope), media_type="application/json")

    @router.delete("/scopes/{scope:path}")
    async def erase_all_of_a_scope(scope: Scope, keep_audit: bool = False) -> dict[str, object]:
        """Memories, history, traces, names, skills' data and audit rows. It cannot be undone.

        `audit_erased` counts the audit rows that went, by tool. `found` is false if nothing was held, as for
        a mistyped scope. That is no error, so that an erasure can be repeated.
        """
        parked = any(job.scope == scope for job in await store.parked())
        if not (parked or set(await store.collections(scope)) - {USAGE} or await access_record(store, scope)):
            return {"erased": scope, "found": False}
        calls = {} if keep_audit else await calls_by_tool(store, scope)
        await store.commit(scope, await erasing(store, scope, keep=(AUDIT,) if keep_audit else ()))
        return {"erased": scope, **({"audit_erased": calls} if calls else {})}

    return router


def matches(query: str, scope: str, name: str) -> bool:
    return all(word in f"{scope} {name}".casefold() for word in query.casefold().split())


async def name_of(store: Store, scope: str) -> str:
    """The names that the messenger gave and that the user told the bot. A group is nameless."""
    if scope == GLOBAL:
        return "Everyone"
    if scope.startswith(PREFIX):
        found = await load_roster(store, scope)
        return str(storable(found[0].name if found else "")) or "A household"
    access, user = await access_record(store, scope), scope.partition(":")[2]
    latest = await store.scan(scope, TURNS, reverse=True, limit=1)
    origin = latest[0].value["message"]["origin"] if latest else {}
    profile = await store.get(scope, PROFILES, user)
    names: list[str] = []
    for name in (
        access and access.value["name"],
        not origin.get("group") and origin.get("speaker_name"),
        profile and profile.value.get("name"),
    ):
        if name and not any(name in known for known in names):
            names.append(name)
    return str(storable(", ".join(names)))


async def _summary(store: Store, scope: str) -> Summary:
    entries, turns = [
        sum([len(page) async for page in store.pages(scope, collection)]) for collection in (ENTRIES, TURNS)
    ]
    name, audit = await name_of(store, scope), await calls_by_tool(store, scope)
    return Summary(scope=scope, name=name, entries=entries, turns=turns, audit=audit)
