"""The router with its encoder, and the cache of its fits."""

import asyncio
import logging
import os
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from agent.tools.selection import Vector
from memory.encoder import Embedder, Encoder
from router import Decision, Message, Router, Situation

log = logging.getLogger(__name__)

KEPT_FITS = 20


@dataclass(slots=True)
class Heard:
    """A message, embedded at most once for the router, recall and the choice of tools."""

    message: Message
    embedder: Embedder
    _vector: Vector | None = None

    async def vector(self) -> Vector | None:
        if self._vector is None:
            self._vector = await self.embedder.embed(self.message.core)
        return self._vector


class Routing:
    def __init__(self, router: Router, embedder: Embedder) -> None:
        self.router = router
        self._embedder = embedder

    def hear(self, text: str, situation: Situation) -> Heard:
        return Heard(self.router.read(text, situation), self._embedder)

    async def decide(self, heard: Heard, situation: Situation) -> Decision:
        decision = self.router.match(heard.message, situation)
        return decision or self.router.classify(heard.message, await heard.vector(), situation)

    async def fit(self) -> None:
        """In a thread. Until it ends, turns go by patterns."""
        try:
            if self._embedder.encoder:
                await asyncio.to_thread(fit_cached, self.router, self._embedder.encoder)
        except Exception:
            log.exception("The router could not be fitted, and goes by patterns alone")
        for warning in self.router.warnings:
            log.warning("%s", warning)


def fit_cached(router: Router, encoder: Encoder) -> None:
    path = user_cache_path("offhand") / "routers" / router.fingerprint(encoder.name)
    with suppress(OSError, ValueError):  # A missing or damaged file is only a miss.
        router.load(path.read_bytes())
        with suppress(OSError):
            path.touch()
        return
    fitted = router.fit(encoder.encode)
    router.load(fitted)
    try:
        _save(path, fitted)
    except OSError as error:
        log.warning("The fitted router cannot be cached in %s: %s", path.parent, error.strerror)


def _save(path: Path, fitted: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(fitted)
    Path(draft.name).replace(path)
    for old in sorted(path.parent.iterdir(), key=os.path.getmtime)[:-KEPT_FITS]:
        old.unlink(missing_ok=True)
