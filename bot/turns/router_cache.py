"""The trusted sentences' vectors, in the cache folder. No user's text may come here."""

import hashlib
import io
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from memory.encoder import Encoder
from memory.encoder.base import Vectors
from router.folder import Folder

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
