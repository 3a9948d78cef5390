"""Hiding the episodes in which a belief was said, for as long as that belief is out of recall."""

from typing import TYPE_CHECKING

from memory.entries.entry import Actor, Entry
from memory.entries.uses import uses_of
from memory.recall.cache import Cache
from memory.recall.terms import terms

if TYPE_CHECKING:
    from memory.entries.editor import Editor


class Episodes:
    def __init__(self, editor: "Editor", cache: Cache, by: Actor) -> None:
        self._editor = editor
        self._cache = cache
        self._by = by

    async def of(self, turns: set[str]) -> list[Entry]:
        if not turns:
            return []
        keys = (await self._cache.index(self._editor.batch.scope)).episodes_of(turns)
        return [episode for key in keys if (episode := await self._editor.get(key))]

    async def hide(self, belief: Entry, turns: set[str]) -> None:
        for episode in await self.of(turns):
            await self._hide(episode, belief)

    async def hide_echoes(self, belief: Entry) -> None:
        """A reply that drew on the belief may have repeated it."""
        words = set(terms(belief.text))
        for episode in await self.of({use.turn for use in await uses_of(self._editor.batch.store, belief)}):
            if words.intersection(terms(episode.text)):
                await self._hide(episode, belief)

    async def show(self, belief: Entry) -> None:
        for episode in await self.of(belief.turns):
            if episode.status == "retired" and belief.id in episode.hidden_by:
                episode.log(self._by, f"shown with {belief.id}")
                episode.hidden_by = [other for other in episode.hidden_by if other != belief.id]
                if not episode.hidden_by:
                    episode.restore(self._by)
                await self._editor.save(episode)

    async def _hide(self, episode: Entry, belief: Entry) -> None:
        if episode.status in ("active", "pending", "retired"):
            episode.move("retired", self._by, f"hidden with {belief.id}")
            episode.hidden_by = sorted({*episode.hidden_by, belief.id})
            await self._editor.save(episode)
