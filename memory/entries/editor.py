"""The changes that can be made to a scope's entries, each with all that must follow from it."""

import asyncio
import time
from collections.abc import Sequence
from functools import cached_property

from memory.entries.entry import BELIEFS, ENTRIES, EPISODE_RETENTION, VERDICTS, Entry
from memory.entries.episodes import Episodes
from memory.entries.tombstones import add_tombstone
from memory.entries.writer import EntryWriter
from memory.recall.index import STATUSES
from memory.recall.terms import has_most, terms


class Editor(EntryWriter):
    """Keeps a scope consistent: one version of a belief is active, and no episode repeats an old one."""

    @cached_property
    def episodes(self) -> Episodes:
        return Episodes(self)

    async def add(self, *entries: Entry) -> None:
        await self.embed(entries)
        for entry in entries:
            entry.held = entry.status == "pending"
            if entry.kind == "episode":
                entry.expires = time.time() + EPISODE_RETENTION
            await self.save(entry)
            if entry.status == "active" and entry.supersedes:
                await self._supersede(
                    entry, [one for key in entry.supersedes if (one := await self.get(key))]
                )
            await asyncio.sleep(0)  # A document is thousands of entries.

    async def rewrite(self, entry: Entry, text: str) -> None:
        if entry.kind in ("fact", "note"):
            await self.episodes.hide_repeats(entry, text)
            await add_tombstone(self.batch, set(terms(entry.text)) - set(terms(text)), entry.turns)
        entry.log(self.by, "edited", text=entry.text)
        entry.text, entry.general, entry.edited = text, None, True
        await self.embed([entry])
        await self.save(entry)

    async def approve(self, entry: Entry) -> None:
        was = entry.status
        entry.move("active", self.by, "approved")
        await self.save(entry)
        if was != "active":
            await self.episodes.show(entry)
            await self._supersede(entry, await self._other_versions(entry))

    async def reject(self, entry: Entry) -> None:
        """The entry stays, so that the reflector knows not to learn it again."""
        was = entry.status
        entry.move("rejected", self.by)
        await self.save(entry)
        await self._suppress(entry)
        if was in ("active", "retired"):
            await self._restore_superseded(entry)

    async def delete(self, entry: Entry, turn: str = "") -> None:
        await self._suppress(entry, turn)
        await self.batch.delete(ENTRIES, entry.key)
        await self.batch.delete(VERDICTS, entry.key)  # It holds a copy of the text.

    async def forget(self, entry: Entry, turn: str) -> None:
        """A user's deletion also takes its earlier wordings, and the episodes in which they said it."""
        await self.delete(entry, turn)
        for episode in await self.episodes.of(entry.turns):
            await self.batch.delete(ENTRIES, episode.key)
        for key in entry.supersedes:
            if (older := await self.get(key)) and older.status == "superseded":
                await self.forget(older, turn)

    async def correct(self, old: Entry, new: Entry, turn: str) -> None:
        new.supersedes = [old.key]
        await self._suppress(old, turn, new.text)
        await self.add(new)

    async def retract(self, turn: str, subjects: Sequence[str]) -> None:
        """A turn's changes were undone, so nothing may recall them as done.

        `subjects` are its calls' arguments. What else was learned from the turn stays.
        """
        await self.episodes.hide(f"the undoing of {turn}", {turn})
        phrases = [words for subject in subjects if (words := set(terms(subject)))]
        for words in phrases or [set()]:
            await add_tombstone(self.batch, words, {turn}, only_those=True)
        for entry in await self.find(
            ("active", "pending"), ("fact", "note"), lambda one: one.turns == {turn}
        ):
            if entry.source.type == "conversation" and any(has_most(entry.text, one) for one in phrases):
                entry.move("retired", self.by, "retired by an undo")
                await self.save(entry)
                await self._restore_superseded(entry)

    async def _suppress(self, entry: Entry, turn: str = "", new_text: str = "") -> None:
        """Keep a belief from returning through episodes or queued turns, such as the one that removes it."""
        words, turns = set(terms(entry.text)), (entry.turns | {turn}) - {""}
        await add_tombstone(self.batch, words, turns, await self.blob(entry), entry.encoder)
        if entry.kind != "episode":
            await self.episodes.hide_repeats(entry, new_text)

    async def _other_versions(self, entry: Entry) -> list[Entry]:
        """All that it replaces, however long ago, and all that has replaced it or any of those."""
        links = {
            one.key: one.supersedes for one in await self.find(STATUSES, BELIEFS, lambda one: one.supersedes)
        }
        keys = {entry.key}
        while earlier := {old for key in keys for old in links.get(key, ())} - keys:
            keys |= earlier
        while later := {key for key, olds in links.items() if keys.intersection(olds)} - keys:
            keys |= later
        return [one for key in sorted(keys - {entry.key}) if (one := await self.get(key))]

    async def _supersede(self, entry: Entry, others: Sequence[Entry]) -> None:
        for other in others:
            # A newer version that still awaits review keeps its place in the inbox.
            if other.status == "active" or (other.status == "pending" and other.key in entry.supersedes):
                other.move("superseded", self.by, f"superseded by {entry.id}")
                await self.save(other)
                if other.kind in ("fact", "note"):
                    await self.episodes.hide_repeats(other, entry.text, successor=entry)

    async def _restore_superseded(self, entry: Entry) -> None:
        for older in await self.find(("superseded",), BELIEFS, lambda one: one.superseded_by == entry.id):
            if older.status == "superseded":
                older.restore(self.by)
                await self.save(older)
                await self.episodes.show(older)
        for key in entry.supersedes:
            if (between := await self.get(key)) and between.status == "rejected":
                await self._restore_superseded(between)
