"""Hiding the episodes that repeat a belief, for as long as that belief is out of recall."""

from collections.abc import Set

import numpy as np

from memory.entries.entry import Entry, Status
from memory.entries.uses import uses_of
from memory.entries.writer import EntryWriter
from memory.recall.ranking import Ranking
from memory.recall.relevance import relevant
from memory.recall.terms import has_most, terms

_HIDEABLE: tuple[Status, ...] = ("active", "pending", "retired")


class Episodes:
    """An episode records each cause for which it is hidden, and comes back when the last is gone."""

    def __init__(self, writer: EntryWriter) -> None:
        self._writer = writer

    async def of(self, turns: Set[str]) -> list[Entry]:
        keys = (await self._writer.index()).episodes_of(turns) if turns else []
        return [episode for key in keys if (episode := await self._writer.get(key))]

    async def hide(self, cause: str, turns: Set[str]) -> None:
        for episode in await self.of(turns):
            await self._hide(episode, cause)

    async def hide_repeats(self, belief: Entry, new_text: str = "", successor: Entry | None = None) -> None:
        """Hide the turns in which a belief was said, and the others that have its outdated words.

        A belief with a `successor` was true once, so an episode must restate it to be hidden. After a move
        from Oslo "you live in Oslo" goes, and talk of Oslo's museums stays.
        """
        words = set(terms(belief.text))
        outdated = words - set(terms(new_text)) or words
        used = {use.turn for use in await uses_of(self._writer.batch.store, belief)}
        found = await self.of(belief.turns)
        found += [episode for episode in await self.of(used) if outdated.intersection(terms(episode.text))]
        for episode in await self._related(belief):
            if has_most(episode.text, outdated) and (not successor or has_most(episode.text, words)):
                found.append(episode)
        for key in {one.key for one in found if not successor or one.source.turn not in successor.turns}:
            if current := await self._writer.get(key):
                await self._hide(current, belief.id)

    async def show(self, belief: Entry) -> None:
        if belief.edited:
            return  # They repeat its old wording.
        writer = self._writer
        for episode in await writer.find(("retired",), ("episode",), lambda one: belief.id in one.hidden_by):
            episode.log(writer.by, f"shown with {belief.id}")
            episode.hidden_by = [other for other in episode.hidden_by if other != belief.id]
            if not episode.hidden_by:
                episode.restore(writer.by)
            await writer.save(episode)

    async def _related(self, belief: Entry) -> list[Entry]:
        vector = await self._writer.vector(belief)
        index = await self._writer.index()
        ranking = Ranking([index], belief.text, vector, _HIDEABLE, ("episode",))
        rows = np.flatnonzero(relevant(ranking) & (ranking.shared > 0))
        return [index.entry(row) for row in rows.tolist()]

    async def _hide(self, episode: Entry, cause: str) -> None:
        if episode.status in _HIDEABLE and cause not in episode.hidden_by:
            episode.move("retired", self._writer.by, f"hidden with {cause}")
            episode.hidden_by = sorted([*episode.hidden_by, cause])
            await self._writer.save(episode)
