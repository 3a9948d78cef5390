"""Users' own words among the FAQ's phrasings. Erasing a user takes them out again."""

from contextlib import suppress

from memory.faq import FAQ
from memory.ids import key_path
from memory.origin import GLOBAL
from memory.store import Conflict, Expect, Put, Record, Store

LOANS = "faq-phrasings"  # In the user's scope: which entry has which of their messages.


async def note_loan(store: Store, turn: Record, entry: str, phrasing: str) -> None:
    loan = Put(LOANS, key_path(turn.key, entry), {"entry": entry, "phrasing": phrasing})
    try:
        await store.commit(turn.scope, [Expect(turn.collection, turn.key, turn.version), loan])
    except Conflict:  # The user was erased meanwhile.
        await _remove(store, entry, phrasing)


async def take_back_loans(store: Store, scope: str) -> None:
    async for page in store.pages(scope, LOANS):
        for loan in page:
            await _remove(store, **loan.value)


async def _remove(store: Store, entry: str, phrasing: str) -> None:
    while (record := await store.get(GLOBAL, FAQ, entry)) and phrasing in record.value.get("phrasings", ()):
        value = record.value | {"phrasings": [one for one in record.value["phrasings"] if one != phrasing]}
        with suppress(Conflict):
            await store.commit(
                GLOBAL, [Expect(FAQ, entry, record.version), Put(FAQ, entry, value, record.blob)]
            )
