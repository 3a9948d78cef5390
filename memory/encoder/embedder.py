"""An encoder for async code: off the event loop, and with recent texts remembered."""

import asyncio
import time
from collections import OrderedDict, deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from memory.encoder.base import Encoder, Encoding, Vectors

REMEMBERED_TEXTS = 64  # Each holds its token vectors too.
BULK_CHUNK = 64
RUSH_MESSAGES, RUSH_SECONDS = 10, 0.6
LONGEST_GIVING_WAY = 1.0


class Embedder:
    """Without an encoder every answer is None, and callers fall back on patterns and keywords."""

    def __init__(self, encoder: Encoder | None) -> None:
        self.encoder = encoder
        self.name = encoder.name if encoder else None
        # A thread each, so that a message never queues behind a document.
        self._single = ThreadPoolExecutor(1, "embed")
        self._bulk = ThreadPoolExecutor(1, "embed-bulk")
        self._recent: OrderedDict[str, asyncio.Future[Encoding]] = OrderedDict()
        self._arrivals = deque([-RUSH_SECONDS] * RUSH_MESSAGES, RUSH_MESSAGES)

    async def embed(self, text: str) -> Vectors | None:
        """The text's vector. It is shared between callers, and therefore read-only."""
        encoding = await self.encoding(text)
        return encoding.vector if encoding else None

    async def encoding(self, text: str) -> Encoding | None:
        if self.encoder is None:
            return None
        future = self._recent.pop(text, None)
        if future is None or _failed(future):
            self._arrivals.append(time.monotonic())
            future = asyncio.get_running_loop().run_in_executor(self._single, _encode_one, self.encoder, text)
        self._recent[text] = future
        if len(self._recent) > REMEMBERED_TEXTS:
            self._recent.popitem(last=False)
        # Others may be waiting for the same text when this caller is cancelled.
        return await asyncio.shield(future)

    async def embed_many(self, texts: Sequence[str]) -> Vectors | None:
        """One row for each text. Work goes in chunks, so that callers take turns and can be cancelled."""
        if self.encoder is None:
            return None
        loop = asyncio.get_running_loop()
        vectors = np.empty((len(texts), self.encoder.dimension), np.float32)
        order = sorted(range(len(texts)), key=lambda row: len(texts[row]))
        for start in range(0, len(order), BULK_CHUNK):
            rows = order[start : start + BULK_CHUNK]
            chunk = [texts[row] for row in rows]
            vectors[rows] = await loop.run_in_executor(self._bulk, self.encoder.encode, chunk)
        return vectors

    async def give_way(self) -> None:
        """Background work awaits this. It pauses during a burst of messages, to leave replies the CPU."""
        latest = time.monotonic() + LONGEST_GIVING_WAY
        while (left := min(self._arrivals[0] + RUSH_SECONDS, latest) - time.monotonic()) > 0:
            await asyncio.sleep(left)

    def close(self) -> None:
        self._single.shutdown(wait=False, cancel_futures=True)
        self._bulk.shutdown(wait=False, cancel_futures=True)
        self._recent.clear()


def _encode_one(encoder: Encoder, text: str) -> Encoding:
    encoding = encoder.encoding(text)
    encoding.vector.flags.writeable = encoding.tokens.flags.writeable = False
    return encoding


def _failed(future: asyncio.Future[Encoding]) -> bool:
    return future.done() and (future.cancelled() or future.exception() is not None)
