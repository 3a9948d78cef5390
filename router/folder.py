"""What the router keeps in the user's cache folder.

Nothing made from a user's text may come here: the folder is shared, and no erasure reaches it.
"""

import logging
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

log = logging.getLogger(__name__)

MOST_BYTES = 400_000_000  # Of each folder.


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
