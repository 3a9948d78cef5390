"""The trusted sentences' vectors and fits, in the cache folder.

Nothing made from a user's text may come here: the folder is shared, and no erasure reaches it.
"""

import hashlib
import io
import logging
import os
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from memory.encoder import Encoder
from memory.encoder.base import Vectors
from router import Router
from router.encoder import Encoder as FitEncoder

log = logging.getLogger(__name__)

MOST_BYTES = 400_000_000  # Of each folder. A fit of the built-in skills takes about 20 MB in two.
_MOST_KEPT = 8_000
_SIZE = 16


def trusted_encode(encoder: Encoder) -> Callable[[Sequence[str]], Vectors]:
    """Embeds only the sentences that it has not seen."""
    folder, name = Folder("examples"), _digest(encoder.name).hex()

    def encode(texts: Sequence[str]) -> Vectors:
        known: dict[bytes, Vectors] = {}
        # A damaged zip raises errors of many kinds.
        with suppress(Exception), np.load(io.BytesIO(folder.get(name) or b"")) as saved:
            known = dict(zip(map(bytes, saved["keys"]), saved["vectors"], strict=True))
        wanted = {_digest(text): text for text in texts}
        if new := [key for key in wanted if key not in known]:
            known |= zip(new, encoder.encode([wanted[key] for key in new]), strict=True)
            kept, buffer = list(wanted if len(known) > _MOST_KEPT else known), io.BytesIO()
            keys = np.frombuffer(b"".join(kept), np.uint8).reshape(-1, _SIZE)
            np.savez(buffer, keys=keys, vectors=np.array([known[key] for key in kept]))
            folder.put(name, buffer.getvalue())
        return np.array([known[_digest(text)] for text in texts])

    return encode


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()[:_SIZE]


class Folder:
    """Files by key. Those that were used longest ago make room."""

    def __init__(self, name: str) -> None:
        self._path = user_cache_path("offhand") / name

    def get(self, key: str) -> bytes | None:
        try:
            data = (self._path / key).read_bytes()
        except OSError:
            return None
        with suppress(OSError):
            os.utime(self._path / key)
        return data

    def put(self, key: str, data: bytes) -> None:
        try:
            self._path.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=self._path, delete=False) as draft:
                draft.write(data)
            Path(draft.name).replace(self._path / key)
            with suppress(FileNotFoundError):  # Another writer has moved a file, and will tidy up itself.
                room = MOST_BYTES
                for file in sorted(self._path.iterdir(), key=os.path.getmtime, reverse=True):
                    if room < 0:
                        file.unlink()
                    else:
                        room -= file.stat().st_size
        except OSError as error:
            log.warning("The router cannot be cached in %s: %s", self._path, error.strerror)


def lessons() -> Folder:
    """The parts of fits, one for each tool."""
    return Folder("lessons")


def fit_cached(router: Router, encoder: FitEncoder) -> bytes:
    """Loads the router's fit, having made it if need be."""
    fits, key = Folder("routers"), router.fingerprint(encoder.name)
    with suppress(ValueError):  # A missing or damaged file is only a miss.
        router.load(fitted := fits.get(key) or b"")
        return fitted
    router.load(fitted := router.fit(encoder, cache=lessons()))
    fits.put(key, fitted)
    return fitted
