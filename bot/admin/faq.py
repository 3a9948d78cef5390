"""The admin API for the FAQ."""

from collections.abc import Awaitable
from typing import Annotated

from fastapi import APIRouter, Path, Query
from pydantic import BaseModel, Field

from bot.admin.pagination import Limit
from bot.errors import AlreadyDone, NotFound
from memory import faq
from memory.faq import MOST_PHRASINGS, Clash, FaqEntry, Question, Wording
from memory.service import Memory

Id = Annotated[str, Path(pattern=r"^[\w-]{1,80}$")]


class FaqChange(Wording):
    version: int | None = Field(None, description="If the entry has another by now, the answer is 409.")


class FaqPhrasings(BaseModel):
    phrasings: list[Question] = Field(min_length=1, max_length=MOST_PHRASINGS)


class FaqItem(BaseModel):
    id: str
    version: int
    question: str
    answer: str
    phrasings: list[str]
    document: str | None
    place: str | None
    paused: bool = Field(description="One of its notes was rejected, reworded or deleted. A PUT resumes it.")


class FaqPage(BaseModel):
    items: list[FaqItem]
    next_cursor: str | None


def routes(memory: Memory) -> APIRouter:
    router = APIRouter(prefix="/faq", tags=["faq"])

    async def item(entry: FaqEntry) -> FaqItem:
        return FaqItem(**entry.model_dump(), paused=not await faq.in_force(memory, entry))

    async def result(coming: Awaitable[FaqEntry | None]) -> FaqItem:
        try:
            entry = await coming
        except Clash as error:
            raise AlreadyDone(f"{error}.") from None
        if entry is None:
            raise NotFound("The FAQ has no such entry.")
        return await item(entry)

    @router.get("")
    async def list_faq(
        q: str = "", document: str | None = None, cursor: Annotated[int, Query(ge=0)] = 0, limit: Limit = 50
    ) -> FaqPage:
        """Each word of `q` must be in the question, a phrasing or the answer."""
        words = q.casefold().split()

        def wanted(entry: FaqEntry) -> bool:
            text = "\n".join([entry.question, *entry.phrasings, entry.answer]).casefold()
            return document in (None, entry.document) and all(word in text for word in words)

        found, end = list(filter(wanted, await faq.faq_entries(memory.store))), cursor + limit
        items = [await item(entry) for entry in found[cursor:end]]
        return FaqPage(items=items, next_cursor=str(end) if end < len(found) else None)

    @router.post("", status_code=201)
    async def add_faq_entry(wording: Wording) -> FaqItem:
        return await result(faq.add_entry(memory, wording))

    @router.get("/{id}")
    async def show_faq_entry(id: Id) -> FaqItem:
        return await result(faq.faq_entry(memory.store, id))

    @router.put("/{id}")
    async def change_faq_entry(id: Id, change: FaqChange) -> FaqItem:
        wording = Wording(**change.model_dump(exclude={"version"}))
        return await result(faq.change_entry(memory, id, wording, change.version))

    @router.post("/{id}/phrasings")
    async def add_faq_phrasings(id: Id, body: FaqPhrasings) -> FaqItem:
        """Adds to those that the entry has."""
        return await result(faq.add_phrasings(memory, id, body.phrasings))

    @router.delete("/{id}")
    async def delete_faq_entry(id: Id) -> FaqItem:
        deleted = await result(faq.delete_entry(memory, id))
        return deleted.model_copy(update={"paused": False})

    return router
