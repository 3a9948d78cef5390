"""The admin API for what the bot believes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query

from bot.admin import memory_files
from bot.admin.pagination import read_cursor
from bot.admin.reflection_schemas import (
    Bulk,
    Detail,
    Done,
    Item,
    ItemPage,
    Items,
    NewItems,
    Patch,
    Ranked,
    Ranks,
    Reviewed,
    Scope,
    filters,
    message_id,
    version_of,
)
from memory.entries import Entry, Source
from memory.entries.entry import now
from memory.entries.listing import Filter, listed
from memory.entries.review import Refused, global_copy, promote, remove, review, undo_verdict
from memory.entries.uses import uses_of
from memory.ids import split_id
from memory.origin import GLOBAL
from memory.service import Memory

_BULK = {
    "approve": Patch(status="active"),
    "reject": Patch(status="rejected"),
    "promote": Patch(scope="global"),
}


def routes(memory: Memory) -> APIRouter:
    router = APIRouter(tags=["memory"])
    # First, so that /reflections/export is not read as an id.
    router.include_router(memory_files.routes(memory))
    api = Reflections(memory)
    router.get("/reflections")(api.list_reflections)
    router.post("/reflections")(api.add_reflections)
    router.post("/reflections/bulk")(api.review_many)
    router.get("/reflections/{entry_id}")(api.show_reflection)
    router.patch("/reflections/{entry_id}")(api.review_reflection)
    router.post("/reflections/{entry_id}/undo")(api.undo_review)
    router.delete("/reflections/{entry_id}")(api.delete_reflection)
    router.get("/recall")(api.recall)
    return router


class Reflections:
    """The handlers of the routes above. Their docstrings are the API's documentation."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory

    async def list_reflections(
        self,
        wanted: Annotated[Filter, Depends(filters)],
        cursor: str | None = None,
        limit: Annotated[int, Query(ge=1, le=1000)] = 100,
    ) -> ItemPage:
        """Newest first. Pass `next_cursor` as `cursor` for the next page."""
        items: list[Item] = []
        async for entry in listed(self._memory.store, wanted, read_cursor(cursor)):
            if len(items) == limit:
                return ItemPage(items=items, next_cursor=items[-1].id)
            items.append(Item.of(entry))
        return ItemPage(items=items, next_cursor=None)

    async def add_reflections(self, body: NewItems) -> Items:
        """Stored as active and reviewed. Episodes and notes that follow each other count as neighbours."""
        at, source = now(), Source(type="operator")
        entries = [
            Entry(**dict(item) | {"created_at": item.created_at or at}, source=source, reviewed=True)
            for item in body.items
        ]
        by_scope = defaultdict(list)
        for entry in entries:
            by_scope[entry.scope].append(entry)
        for scope, group in by_scope.items():
            await self._add(scope, group)
        return Items(items=[Item.of(entry) for entry in entries])

    async def show_reflection(self, entry_id: str) -> Detail:
        """One entry, with its history and the turns that used it."""
        entry = await self._find(entry_id)
        uses = await uses_of(self._memory.store, entry)
        return Detail.of(
            entry,
            global_copy=(await self._reviewed(entry)).global_copy,
            history=[dict(change, turn=message_id(entry.scope, change.turn)) for change in entry.history],
            uses=[dict(use, turn=message_id(use.scope, use.turn)) for use in uses],
        )

    async def review_reflection(self, entry_id: str, patch: Patch) -> Reviewed:
        """Edit, approve, reject, retire or promote. Rejecting or retiring takes a global copy with it."""
        entry = await self._find(entry_id)
        if patch.status in (None, "active") and patch.version not in (None, version_of(entry)):
            raise HTTPException(409, f"It has changed since it was listed, and is now {entry.status}")
        if patch.scope and entry.scope != GLOBAL:
            with _refusals():
                return Reviewed.of(await promote(self._memory, entry, patch.text))
        status = "active" if patch.scope else patch.status
        changed = await review(self._memory, entry.scope, entry.key, patch.text, status, patch.reviewed)
        return await self._reviewed(_found(changed))

    async def undo_review(self, entry_id: str) -> Reviewed:
        """Take back the last edit, approval, rejection or promotion, within ten minutes."""
        entry = await self._find(entry_id)
        with _refusals():
            await undo_verdict(self._memory, entry.scope, entry.key)
        return await self._reviewed(await self._memory.get(entry.scope, entry.key) or entry)

    async def delete_reflection(self, entry_id: str) -> Reviewed:
        """Remove it for good. Unlike a rejected belief, it is learned again if the user says it again."""
        entry = await self._find(entry_id)
        return await self._reviewed(_found(await remove(self._memory, entry.scope, entry.key)))

    async def review_many(self, body: Bulk) -> Done:
        done = Done(items=[], failed={})
        # Approving one entry may supersede another of these, which must not then be approved over it.
        found = [await self._memory.get(*place) for place in map(split_id, body.ids) if place]
        versions = {entry.id: version_of(entry) for entry in found if entry} | body.versions
        for entry_id in dict.fromkeys(body.ids):
            try:
                if body.action in _BULK:
                    patch = _BULK[body.action].model_copy(update={"version": versions.get(entry_id)})
                    done.items.append(await self.review_reflection(entry_id, patch))
                else:
                    act = self.undo_review if body.action == "undo" else self.delete_reflection
                    done.items.append(await act(entry_id))
            except HTTPException as error:
                done.failed[entry_id] = error.detail
        return done

    async def recall(
        self,
        scope: Scope,
        q: Annotated[str, Query(min_length=1, max_length=10_000)],
        k: Annotated[int, Query(ge=1, le=1000)] = 10,
    ) -> Ranks:
        """The top `k` as a turn ranks them, before the relevance floor."""
        hits = await self._memory.rank(scope, q, k, floor=False)
        return Ranks(items=[Ranked.of(hit.entry, score=hit.score, relevant=hit.relevant) for hit in hits])

    async def _add(self, scope: str, entries: Sequence[Entry]) -> None:
        await self._memory.edit(scope, "operator", lambda editor: editor.add(*entries))

    async def _find(self, entry_id: str) -> Entry:
        place = split_id(entry_id)
        return _found(await self._memory.get(*place) if place else None)

    async def _reviewed(self, entry: Entry) -> Reviewed:
        copy = await global_copy(self._memory, entry.scope, entry.key)
        return Reviewed.of(entry, global_copy=copy and Item.of(copy))


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except Refused as error:
        raise HTTPException(409, str(error)) from None


def _found(entry: Entry | None) -> Entry:
    if entry is None:
        raise HTTPException(404, "There is no entry with this id")
    return entry
