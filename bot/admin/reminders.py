"""Pending reminders, among them those that members of a household have set for each other."""

from contextlib import suppress

from fastapi import APIRouter

from agent.tools.storage import collection_of
from bot.admin.pagination import Limit, Page, page
from bot.admin.scopes import name_of
from bot.errors import NotFound
from bot.skills.builtin.reminder.records import PENDING, Reminder
from memory.ids import split_id
from memory.store import Conflict, Delete, Document, Expect, Record, Store

_REMINDERS = collection_of("reminder")


def routes(store: Store) -> APIRouter:
    router = APIRouter(tags=["admin"])

    @router.get("/reminders")
    async def list_reminders(
        scope: str = "", for_others: bool = False, cursor: str | None = None, limit: Limit = 50
    ) -> Page:
        """With `for_others`, only those that someone has set for other members of their household."""

        def view(record: Record) -> Document | None:
            if not record.key.startswith(PENDING) or scope not in ("", record.scope):
                return None
            one = Reminder.model_validate(record.value["value"])
            return _shown(one, record) if one.to or not for_others else None

        found = await page(store, _REMINDERS, cursor, limit, view)
        names = {owner: await name_of(store, owner) for owner in {item["owner"] for item in found.items}}
        for item in found.items:
            item["name"] = names[item["owner"]]
        return found

    @router.delete("/reminders/{id:path}", status_code=204)
    async def cancel_reminder(id: str, version: int | None = None) -> None:
        """Nobody is told. Give the listed `version`, since an id is used again once its reminder is gone."""
        scope, key = split_id(id) or ("", "")
        if key.startswith(PENDING) and (record := await store.get(scope, _REMINDERS, key)):
            with suppress(Conflict):
                unchanged = Expect(_REMINDERS, key, record.version if version is None else version)
                await store.commit(scope, [unchanged, Delete(_REMINDERS, key)])
                return
        raise NotFound("There is no such reminder. It may have fired or changed.")

    return router


def _shown(one: Reminder, record: Record) -> Document:
    return {
        **one.model_dump(mode="json", include={"kind", "what", "due", "repeat", "zone"}),
        "version": record.version,
        "owner": one.sender.id if one.sender else record.scope,
        "to": [{"scope": scope, "name": name} for scope, name in one.to.items()],
        "until_done": one.until_done or bool(one.nags),
        "paused": bool(one.left),
    }
