"""Searching a scope together with `global`."""

import time
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence

import numpy as np

from memory.encoder import Embedder
from memory.encoder.base import Vectors
from memory.entries.entry import Entry, Kind
from memory.ids import split_id
from memory.origin import GLOBAL, Origin
from memory.recall.cache import Cache
from memory.recall.hit import Hit
from memory.recall.index import Index, Mask
from memory.recall.ranking import Ranking
from memory.recall.reembedding import embed_missing
from memory.recall.relevance import relevant
from memory.recall.terms import tokens
from memory.store import Store

MOST_HITS, TOKEN_BUDGET = 10, 900
EPISODE_SHARE = 0.6  # Episodes get at most this share of a prompt's places, and of its tokens.
EMBEDDED_AT_ONCE = 16


class Retriever:
    """The reading side of memory: what a prompt is given, what a search finds, and what is newest."""

    def __init__(self, store: Store, embedder: Embedder) -> None:
        self.store = store
        self.embedder = embedder
        self.cache = Cache(store, embedder)

    async def recall(
        self,
        origin: Origin,
        query: str,
        vector: Vectors | None,
        shown: Collection[str] = (),
        household: str | None = None,
    ) -> list[Hit]:
        """What a turn's prompt gets, best first. It leaves out the episodes of turns already `shown`."""
        asker = (origin.speaker_name or origin.speaker) if origin.group else ""
        ranking = Ranking(await self._indexes(origin.scope, household), query, vector, asker=asker)
        return _by_score(_within_budget(_interleaved(ranking, 2 * MOST_HITS, shown)))

    async def search(self, scope: str, query: str, count: int) -> list[Hit]:
        """The relevant entries, best first, less the episodes that only repeat one of the others."""
        vector = await self.embedder.embed(query)
        hits = _interleaved(Ranking(await self._indexes(scope), query, vector), 2 * max(count, 1))
        said_in = {turn for hit in hits if hit.entry.kind != "episode" for turn in hit.entry.turns}
        return _by_score([hit for hit in hits if not _episode_of(hit, said_in)][:count])

    async def rank(self, scope: str, query: str, count: int, *, floor: bool) -> list[Hit]:
        """By score alone. Without `floor` it includes entries that are not relevant."""
        vector = await self.embedder.embed(query)
        ranking = Ranking(await self._indexes(scope), query, vector)
        above = relevant(ranking)
        return _best(ranking, count, above, above if floor else ranking.mask)

    async def newest(self, scope: str, kinds: Sequence[Kind]) -> Iterator[Entry]:
        """A scope's active entries. Read them before the next `await`, since the index may then change."""
        index = await self.cache.index(scope)
        rows = np.flatnonzero(index.select(("active",), kinds, time.time()))
        return (index.entry(row) for row in rows[np.argsort(-index["order"][rows])])

    async def _indexes(self, scope: str, household: str | None = None) -> list[Index]:
        return [await self._index(name) for name in dict.fromkeys((scope, household or scope, GLOBAL))]

    async def _index(self, scope: str) -> Index:
        index = await self.cache.index(scope)
        if self.embedder.name and (keys := index.unembedded(EMBEDDED_AT_ONCE)):
            await embed_missing(self.store, self.embedder, scope, keys)
            return await self.cache.index(scope)
        return index


def _best(ranking: Ranking, count: int, above: Mask, among: Mask) -> list[Hit]:
    while True:
        rows = list(ranking.best(count, among))
        hits = {
            row: Hit(index.entry(own), float(ranking.score[row]), bool(above[row]))
            for row, index, own in rows
        }
        if not (outdated := [row for row, hit in hits.items() if _outdated(hit.entry, ranking.indexes)]):
            return list(hits.values())
        among = among.copy()
        among[outdated] = False


def _outdated(episode: Entry, indexes: Sequence[Index]) -> bool:
    """Whether its reply repeats a shared entry or a passage that has since been changed or removed."""
    for identifier, checksum in episode.repeats.items():
        scope, key = split_id(identifier) or ("", "")
        now = next(
            (one.entry(one.rows[key]) for one in indexes if one.scope == scope and key in one.rows), None
        )
        if now is None or now.status != "active" or now.checksum != checksum:
            return True
    return False


def _interleaved(ranking: Ranking, count: int, shown: Collection[str] = ()) -> list[Hit]:
    """The relevant entries in the order in which they get places: the best, and then each kind in turn.

    By score alone, a talkative user's episodes or a long document would take every place. So for four facts,
    four lessons and four notes there are two passages of documents and one episode.
    """
    above, imported = relevant(ranking), ranking.column("imported")
    groups = [
        (1, ranking.of_kind("fact")),
        (1, ranking.of_kind("lesson")),
        (1, ranking.of_kind("note") & ~imported),
        (2, imported),
        (4, ranking.of_kind("episode")),
    ]
    queued: list[tuple[int, Hit]] = []
    for step, group in groups:
        hits = [
            hit
            for hit in _best(ranking, count + len(shown), above, above & group)
            if not _episode_of(hit, shown)
        ]
        queued += [(step * place, hit) for place, hit in enumerate(hits, 1)]
    top = max((hit.score for _, hit in queued), default=0)
    return [hit for _, hit in sorted(queued, key=lambda one: (one[1].score < top, one[0], -one[1].score))]


def _within_budget(hits: Iterable[Hit]) -> list[Hit]:
    kept: dict[tuple[str, str], Hit] = {}
    places, spent = Counter[str](), Counter[str]()
    for hit in hits:
        kind, cost, said = hit.entry.kind, tokens(hit.line()), (hit.entry.speaker_name, hit.entry.text)
        share = EPISODE_SHARE if kind == "episode" else 1
        fits = len(kept) < MOST_HITS and spent.total() + cost <= TOKEN_BUDGET
        # The first of a kind is always within its share, however long it is.
        fair = not places[kind] or (
            places[kind] < share * MOST_HITS and spent[kind] + cost <= share * TOKEN_BUDGET
        )
        if fits and fair and said not in kept:
            kept[said] = hit
            places[kind] += 1
            spent[kind] += cost
    return list(kept.values())


def _episode_of(hit: Hit, turns: Collection[str]) -> bool:
    return hit.entry.kind == "episode" and hit.entry.source.turn in turns


def _by_score(hits: Iterable[Hit]) -> list[Hit]:
    return sorted(hits, key=lambda hit: -hit.score)
