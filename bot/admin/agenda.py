"""The admin API for events and connected calendars. It shows no address and no login."""

from fastapi import APIRouter

from agent.tools.storage import collection_of
from bot.admin.pagination import Limit, Page, page
from bot.skills.builtin.agenda import calendars, events
from memory.store import Document, Record, Store

_AGENDA = collection_of("agenda")


def routes(store: Store) -> APIRouter:
    router = APIRouter(tags=["admin"])

    @router.get("/agenda/events")
    async def list_events(scope: str = "", cursor: str | None = None, limit: Limit = 50) -> Page:
        """Those that the bot keeps. A connected calendar's events stay on its server."""

        def view(record: Record) -> Document | None:
            if scope not in ("", record.scope) or not record.key.startswith(events.PREFIX):
                return None
            return events.Event.model_validate(record.value["value"]).model_dump(mode="json", exclude={"id"})

        found = await page(store, _AGENDA, cursor, limit, view)
        found.items.sort(key=lambda item: item["start"])
        return found

    @router.get("/agenda/calendars")
    async def list_calendars(scope: str = "", cursor: str | None = None, limit: Limit = 50) -> Page:
        """An item for each user who has connected any."""

        def view(record: Record) -> Document | None:
            if scope not in ("", record.scope) or record.key != calendars.KEY:
                return None
            return {
                "calendars": [calendars.Calendar.model_validate(one).shown for one in record.value["value"]]
            }

        return await page(store, _AGENDA, cursor, limit, view)

    return router
