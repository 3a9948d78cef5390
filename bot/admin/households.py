"""The admin API for households. One is exported and erased as any scope is."""

import asyncio
from datetime import datetime

from fastapi import APIRouter
from pydantic import BaseModel

from agent.tools.household import members_of
from agent.tools.observation import storable
from agent.tools.storage import collection_of
from bot.admin.pagination import Limit, Page, page
from bot.errors import NotFound
from bot.turns.host import Host
from memory.household import changes
from memory.household.roster import ROSTERS, Roster, load_roster
from memory.store import Document


class Member(BaseModel):
    scope: str
    name: str
    nicknames: list[str]
    owner: bool
    joined_at: datetime


class Household(BaseModel):
    id: str  # Its scope.
    name: str
    created_at: datetime
    members: list[Member]
    groups: list[str]
    lists: dict[str, list[str]]


def routes(host: Host) -> APIRouter:
    router, store = APIRouter(tags=["admin"]), host.store

    async def roster_of(scope: str) -> Roster:
        if (found := await load_roster(store, scope)) is None:
            raise NotFound("There is no such household.")
        return found[0]

    @router.get("/households")
    async def list_households(cursor: str | None = None, limit: Limit = 50) -> Page:
        found = await page(store, ROSTERS, cursor, limit, lambda record: {"roster": record.value})
        shown = (_shown(host, item["scope"], Roster.model_validate(item["roster"])) for item in found.items)
        items = [one.model_dump(mode="json") for one in await asyncio.gather(*shown)]
        return Page(items=items, next_cursor=found.next_cursor)

    @router.get("/households/{id}")
    async def read_household(id: str) -> Household:
        return await _shown(host, id, await roster_of(id))

    @router.delete("/households/{id}/members/{scope:path}", status_code=204)
    async def remove_member(id: str, scope: str) -> None:
        """They lose access at once. Removing the last member erases all that the household shared."""
        if (await roster_of(id)).seat(scope) is None:
            raise NotFound("That household has no such member.")
        await changes.leave(store, id, scope)

    @router.delete("/households/{id}/groups/{scope:path}", status_code=204)
    async def unlink_group(id: str, scope: str) -> None:
        if scope not in (await roster_of(id)).groups:
            raise NotFound("That group is not linked to that household.")
        await changes.unlink(store, id, scope)

    return router


async def _shown(host: Host, scope: str, roster: Roster) -> Household:
    lists = await host.store.scan(scope, collection_of("list"))
    members = [
        {
            "scope": member.id,
            "name": member.name,
            "nicknames": seat.nicknames,
            "owner": seat is roster.seats[0],
            "joined_at": seat.joined_at,
        }
        for seat, member in zip(roster.seats, await members_of(host, roster.seats), strict=True)
    ]
    fields: Document = roster.model_dump(exclude={"seats"}) | {"id": scope, "members": members}
    return Household.model_validate(
        storable(fields | {"lists": {one.key: one.value["value"] for one in lists}})
    )
