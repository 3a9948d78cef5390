"""An operator's changes to the intents. Each is checked, and then stored as a version."""

import asyncio
import hashlib
import json
from collections.abc import Callable, Sequence
from contextlib import suppress

from bot.errors import NotFound
from bot.learning import versions
from bot.learning.entry_checks import checked, redrafted
from bot.learning.examples import StoredExample
from bot.learning.live import Draft
from bot.learning.turn_labels import label_turns
from bot.learning.updater import RouterUpdater
from bot.learning.versions import Cause, Version
from bot.skills.entries import Entry
from bot.skills.taught import Taught, entry_of
from bot.turns.record import Turn
from bot.turns.routing import Routing
from memory.store import Conflict, Store
from router.catalogue import signature
from router.intents.marks import unmarked
from router.text.message import read

Change = Callable[[Entry | None], Entry | None]


def tag(entry: Entry | None) -> str:
    """The entry's ETag."""
    return hashlib.sha256(json.dumps(entry, sort_keys=True).encode()).hexdigest()[:20]


def entry_in(draft: Draft, name: str) -> Entry | None:
    """None if there is no such intent, or it is off. One that fails to load is given, to be mended."""
    taught = draft.taught.get(name)
    as_written = taught and (name in draft.problems or taught.base == entry_of(draft.files, name))
    return taught.entry if taught and (as_written or not taught.entry) else entry_of(draft.catalog, name)


class Teaching:
    """Its methods raise a `Refusal` with the cause. When one returns, this process serves the change."""

    def __init__(self, store: Store, updater: RouterUpdater, routing: Routing) -> None:
        self._store, self._updater, self._routing = store, updater, routing
        self._changing = asyncio.Lock()

    async def serving(self) -> Draft:
        await self._updater.sync()
        return self._updater.live.serving

    async def get(self, name: str) -> Entry | None:
        return entry_in(await self.serving(), name)

    async def change(self, name: str, change: Change) -> Version:
        """`change` gets the entry or None, and gives the new one, or None to delete it.

        It runs again if someone else made a version meanwhile, so no change is lost.
        """

        def taught(serving: Draft) -> tuple[Cause, Taught | None]:
            old = entry_in(serving, name)
            if (entry := change(old)) is not None:
                return "edit", checked(serving, name, entry).taught.get(name)
            if old is None:
                raise NotFound(f"There is no intent {name[:200]}.")
            return "deletion", Taught(entry=None) if serving.files.entries(name) else None

        return await self._publish(name, taught)

    async def reset(self, name: str) -> Version:
        """Back to what its file or built-in skill says."""

        def forgotten(serving: Draft) -> tuple[Cause, None]:
            if not serving.files.entries(name):
                raise NotFound(f"No file or built-in skill has an intent {name[:200]}.")
            return "reset", None

        return await self._publish(name, forgotten)

    async def label(self, turns: Sequence[Turn], intent: str | None, marked: str | None = None) -> Version:
        """Makes them learned examples, which are erased with their users. None labels them background."""
        await self._updater.sync()
        version = await label_turns(self._store, self._routing, turns, intent, marked)
        await self._updater.sync()
        return version

    async def _publish(self, name: str, make: Callable[[Draft], tuple[Cause, Taught | None]]) -> Version:
        async with self._changing:
            while True:
                serving, old = await self.serving(), self._updater.current
                cause, taught = await asyncio.to_thread(make, serving)
                if taught == serving.taught.get(name):
                    return old
                draft = await asyncio.to_thread(redrafted, serving, name, taught)
                added = added_examples(serving, draft, name)
                gone = await asyncio.to_thread(contradicted, self._updater.learned, name, added)
                with suppress(Conflict):
                    version = await versions.teach(self._store, old, cause, name, taught, gone)
                    await self._updater.sync()
                    return version


def added_examples(before: Draft, after: Draft, name: str) -> list[str]:
    old, new = ((entry_in(draft, name) or {}).get("examples", ()) for draft in (before, after))
    known = set(map(unmarked, old))
    return [text for text in map(unmarked, new) if text not in known]


def contradicted(learned: Sequence[StoredExample], name: str, examples: Sequence[str]) -> set[str]:
    """The keys of the labels that give these words another meaning. The operator's later word counts."""
    words = {signature(read(text)) for text in examples} if learned else set()
    return {one.key for one in learned if one.example.intent != name and one.example.signature in words}
