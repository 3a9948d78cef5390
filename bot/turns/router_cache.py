"""The trusted sentences' vectors and fits, in the cache folder.

Nothing made from a user's text may come here: the folder is shared, and no erasure reaches it.
"""

import hashlib
import io
import logging
import os
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from memory.encoder import Encoder
from memory.encoder.base import Vectors
from router import Router
from router.training import Encode

log = logging.getLogger(__name__)

KEPT_FILES = 50
_MOST_KEPT = 8_000
_SIZE = 16


def trusted_encode(encoder: Encoder) -> Encode:
    """Embeds only the sentences that it has not seen."""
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
            _try_to_save(path, buffer.getvalue())
        return np.array([known[_digest(text)] for text in texts])

    return encode


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()[:_SIZE]


def fit_cached(router: Router, encoder: Encoder) -> bytes:
    path = user_cache_path("offhand") / "routers" / router.fingerprint(encoder.name)
    with suppress(OSError, ValueError):  # A missing or damaged file is only a miss.
        router.load(fitted := path.read_bytes())
        with suppress(OSError):
            path.touch()
        return fitted
    fitted = router.fit(trusted_encode(encoder))
    router.load(fitted)
    _try_to_save(path, fitted)
    return fitted


def _try_to_save(path: Path, data: bytes) -> None:
    try:
        _save(path, data)
    except OSError as error:
        log.warning("The router cannot be cached in %s: %s", path.parent, error.strerror)


def _save(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(data)
    Path(draft.name).replace(path)
    for old in sorted(path.parent.iterdir(), key=os.path.getmtime)[:-KEPT_FILES]:
        old.unlink(missing_ok=True)
