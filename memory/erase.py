"""All that is held about a scope: giving it out, and erasing it."""

import json
from collections.abc import AsyncIterator, Callable, Iterable

from memory.access import access_record, erase_name
from memory.entries.entry import ENTRIES
from memory.entries.uses import USES
from memory.household import changes
from memory.household.roster import (
    FORMER,
    INVITATIONS,
    LINKS,
    PREFIX,
    ROSTERS,
    Roster,
    linked_scope,
    load_roster,
)
from memory.ids import key_path
from memory.origin import GLOBAL, SYSTEM
from memory.store import Clear, Delete, Document, Operation, Record, Store, Wipe
from memory.usage import USAGE, today

SHARED_LESSONS = "shared-lessons"  # In the system's scope, keyed by the scope that each came from.


async def export_scope(
    store: Store, scope: str, shown: Callable[[Record], Document] = lambda record: record.value
) -> AsyncIterator[bytes]:
    """Every record by collection and key, as one JSON object in pieces. Vectors are left out."""
    yield b'{"scope": %b, ' % _json(scope)
    if access := await access_record(store, scope):
        yield b'"access": %b, ' % _json(access.value)
    household = await linked_scope(store, scope)
    if household and (found := await load_roster(store, household)) and found[0].seat(scope):
        yield b'"household": '
        async for piece in _shared_with(store, household, found[0], scope):
            yield piece
        yield b", "
    for link in await store.scan(scope, LINKS, prefix=FORMER):
        if (former := link.value["scope"]) != household and (notes := await _notes_of(store, former, scope)):
            yield b"%b: %b, " % (
                _json(f"notes left in {former}"),
                _json([one.value["text"] for one in notes]),
            )
    async for piece in _collections(store, scope, await store.collections(scope), shown):
        yield piece
    yield b"}\n"


async def _shared_with(store: Store, household: str, roster: Roster, member: str) -> AsyncIterator[bytes]:
    """What a member can reach anyway. The others' ids and chats are left out."""
    seat = next(seat for seat in roster.seats if seat.id == member).model_dump(mode="json")
    yield b'{"scope": %b, "name": %b, "seat": %b, ' % (_json(household), _json(roster.name), _json(seat))
    names = [name for name in await store.collections(household) if name not in (ROSTERS, INVITATIONS)]

    def unsigned(record: Record) -> Document:
        return {name: value for name, value in record.value.items() if name != "speaker"}

    async for piece in _collections(store, household, names, unsigned):
        yield piece
    yield b"}"


async def _collections(
    store: Store, scope: str, names: list[str], shown: Callable[[Record], Document]
) -> AsyncIterator[bytes]:
    yield b'"collections": {'
    for place, name in enumerate(names):
        yield b"%b\n %b: {" % (b"," if place else b"", _json(name))
        separator = b""
        async for page in store.pages(scope, name):
            yield separator + b",".join(b"\n  %b: %b" % (_json(one.key), _json(shown(one))) for one in page)
            separator = b","
        yield b"\n }"
    yield b"\n}"


async def erasure(store: Store, scope: str, keep: tuple[str, ...] = ()) -> list[Operation]:
    """Erase a scope, and what other scopes hold about it. Gives the operations that finish the work.

    Records go a page at a time, since one large commit would hold up every other writer. The operations take
    what was written meanwhile. Today's usage counts stay, or erasing would reset a daily cap.
    """
    if scope == SYSTEM:
        raise ValueError("the system's scope holds the bot's own records, and cannot be erased")
    await store.commit(SYSTEM, [Clear(SHARED_LESSONS, key_path(scope))])
    await erase_name(store, scope)
    await _erase_from_households(store, scope)
    async for page in store.pages(GLOBAL, USES):
        await delete_records(store, GLOBAL, (use for use in page if use.value["scope"] == scope))
    for job in await store.parked():
        if job.scope == scope:
            await store.unpark(scope, job.id, retry=False)
    day = today().isoformat()
    for name in set(await store.collections(scope)).difference(keep):
        async for page in store.pages(scope, name):
            await delete_records(
                store, scope, (one for one in page if not (name == USAGE and one.key.endswith(day)))
            )
    return [Wipe((USAGE, *keep))]


async def _erase_from_households(store: Store, scope: str) -> None:
    """A member leaves, and the notes that they signed go. Lists and events are everyone's, and stay."""
    if scope.startswith(PREFIX):
        await changes.disband(store, scope)
    for household in {link.value["scope"] for link in await store.scan(scope, LINKS)}:
        if found := await load_roster(store, household):
            if scope in found[0].groups:
                await changes.unlink(store, household, scope)
            elif found[0].seat(scope):
                await changes.leave(store, household, scope)
        await delete_records(store, household, await _notes_of(store, household, scope))


async def _notes_of(store: Store, household: str, member: str) -> list[Record]:
    pages = store.pages(household, ENTRIES)
    return [one async for page in pages for one in page if one.value.get("speaker") == member]


async def delete_records(store: Store, scope: str, records: Iterable[Record]) -> None:
    if deletions := [Delete(record.collection, record.key) for record in records]:
        await store.commit(scope, deletions)


def _json(value: object) -> bytes:
    # Half a surrogate pair is not UTF-8, and its backslash escape happens to be JSON's too.
    return json.dumps(value, ensure_ascii=False).encode("utf-8", "backslashreplace")
