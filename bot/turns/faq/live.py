"""This process's copy of the FAQ."""

import asyncio
import logging
import time

from bot.turns.faq.confidence import shipped_calibration
from bot.turns.faq.index import FaqIndex
from memory.encoder import Embedder
from memory.encoder.base import Vectors
from memory.faq import FAQ, faq_entries
from memory.origin import GLOBAL
from memory.store import Revision, Store

log = logging.getLogger(__name__)

_PATIENCE = 5.0  # Seconds after a change for which turns wait for its vectors.
_AT_ONCE = 256


class LiveFaq:
    """Each turn compares the store's revision, so any process's change counts from the next message."""

    def __init__(self, store: Store, embedder: Embedder, patience: float = _PATIENCE) -> None:
        self._store, self._embedder, self._patience = store, embedder, patience
        self.index = FaqIndex([])
        self._revision = Revision()
        self._behind = False
        self._loading = asyncio.Lock()
        self._vectors: dict[str, Vectors] = {}
        self._embedding: asyncio.Task[None] | None = None
        self._deadline = 0.0

    async def look(self) -> None:
        if await self._store.revision(GLOBAL, FAQ) != self._revision:
            self._behind = True

    async def current(self, looked: bool = False) -> FaqIndex:
        """`looked` says that `look` has run since the message came."""
        if not looked:
            await self.look()
        async with self._loading:
            if self._behind:
                self._behind = False
                try:
                    await self._load()
                except BaseException:
                    self._behind = True
                    raise
        return self.index

    async def _load(self) -> None:
        if (revision := await self._store.revision(GLOBAL, FAQ)) != self._revision:
            self.index = await asyncio.to_thread(FaqIndex, await faq_entries(self._store), self.index)
            self._revision, self._deadline = revision, time.monotonic() + self._patience
            self.close()
            self._embedding = asyncio.create_task(self._embed(self.index))

    async def embedded(self) -> FaqIndex:
        """A large FAQ goes on being embedded in the background, and serves word for word until then."""
        while self._embedding and not self._embedding.done() and time.monotonic() < self._deadline:
            await asyncio.wait([self._embedding], timeout=self._deadline - time.monotonic())
        return self.index

    def close(self) -> None:
        if self._embedding:
            self._embedding.cancel()

    async def _embed(self, index: FaqIndex) -> None:
        if self._embedder.name != shipped_calibration().encoder:
            if self._embedder.name and index.texts:
                log.warning(
                    "The FAQ is answered only word for word, as paraphrases need the default encoder."
                )
            return
        self._vectors = {text: self._vectors[text] for text in index.texts if text in self._vectors}
        missing = list(set(index.texts) - self._vectors.keys())
        for start in range(0, len(missing), _AT_ONCE):
            texts = missing[start : start + _AT_ONCE]
            if (vectors := await self._embedder.embed_many(texts)) is not None:
                self._vectors.update(zip(texts, vectors, strict=True))
        index.set_vectors(self._vectors)
