"""Keys for records, and the ids by which clients name them."""

import base64
import secrets
import time
from functools import lru_cache
from urllib.parse import quote

_last = 0


def new_key() -> str:
    """A key that sorts by time, and within a process by the order of the calls."""
    global _last
    _last = max(_last + 1, time.time_ns() // 1000)
    return f"{_last:014x}{secrets.token_hex(4)}"


@lru_cache(maxsize=1024)  # A turn asks for the same few many times.
def key_path(*parts: str) -> str:
    """A key prefix of several parts. Quoting keeps the chat "a/b" out of the prefix of the chat "a"."""
    return "".join(quote(part, safe="") + "/" for part in parts)


def public_id(scope: str, key: str) -> str:
    """An id that carries its scope, so that finding the record needs no index across partitions."""
    return f"{key}.{base64.urlsafe_b64encode(scope.encode()).decode().rstrip('=')}"


def split_id(identifier: str) -> tuple[str, str] | None:
    """The scope and key of a public id, or None if it is not one."""
    key, _, packed = identifier.rpartition(".")
    try:
        scope = base64.urlsafe_b64decode(packed + "=" * (-len(packed) % 4)).decode()
    except ValueError:
        return None
    return (scope, key) if key and scope and public_id(scope, key) == identifier else None
