"""The vectors of the trusted sentences, cached so that a refit embeds nothing."""

import hashlib
import io
from collections.abc import Sequence
from contextlib import suppress

import numpy as np
from platformdirs import user_cache_path

from bot.routing import save_in_cache
from memory.encoder import Encoder
from memory.encoder.base import Vectors
from router.training import Encode

_MOST_KEPT = 30_000
_SIZE = 16


def trusted_encode(encoder: Encoder) -> Encode:
    """Never give it a user's text: the cache folder is shared, and no erasure reaches it."""
    path = user_cache_path("offhand") / "examples" / _digest(encoder.name).hex()

    def encode(texts: Sequence[str]) -> Vectors:
        known: dict[bytes, Vectors] = {}
        with suppress(Exception), np.load(path) as saved:  # A damaged zip raises errors of many kinds.
            known = dict(zip(map(bytes, saved["keys"]), saved["vectors"], strict=True))
        wanted = {_digest(text): text for text in texts}
        if new := [key for key in wanted if key not in known]:
            known |= zip(new, encoder.encode([wanted[key] for key in new]), strict=True)
            kept, buffer = list(wanted if len(known) > _MOST_KEPT else known), io.BytesIO()
            keys = np.frombuffer(b"".join(kept), np.uint8).reshape(-1, _SIZE)
            np.savez(buffer, keys=keys, vectors=np.array([known[key] for key in kept]))
            save_in_cache(path, buffer.getvalue())
        return np.array([known[_digest(text)] for text in texts])

    return encode


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()[:_SIZE]
