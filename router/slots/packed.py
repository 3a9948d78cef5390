"""Large tables that are only looked up. As dictionaries they take five times the memory."""

import json
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

from router.folder import Folder

Value = TypeVar("Value")
Tables = Mapping[str, Mapping[str, Any]]
KEYS_A_BUCKET = 4


class Packed(Mapping[str, Value]):
    """A hash table whose buckets are JSON. `revive` makes a value of its JSON form."""

    def __init__(self, buckets: list[bytes], revive: Callable[[Any], Value]) -> None:
        self._buckets, self._revive = buckets, revive
        self._find = lru_cache(2048)(self._search)

    def __getitem__(self, key: str) -> Value:
        if (found := self._find(key)) is None:
            raise KeyError(key)
        return found

    def __iter__(self) -> Iterator[str]:
        return (key for bucket in self._buckets for key in json.loads(bucket))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def unpacked(self) -> dict[str, Value]:
        return {key: self._revive(one) for bucket in self._buckets for key, one in json.loads(bucket).items()}

    def _search(self, key: str) -> Value | None:
        found = json.loads(self._buckets[_bucket(key, len(self._buckets))]).get(key)
        return None if found is None else self._revive(found)


def cached_tables(key: str, build: Callable[[], Tables]) -> dict[str, list[bytes]]:
    """Each table's buckets. They are built only if the cache folder lacks this key."""
    folder = Folder("tables")
    with suppress(zlib.error):  # A missing or damaged file is only a miss.
        return _read(folder.get(key) or b"")
    folder.put(key, packed := _write(build()))
    return _read(packed)


def _bucket(key: str, count: int) -> int:
    return zlib.crc32(key.encode(errors="surrogatepass")) % count


def _write(tables: Tables) -> bytes:
    """A line for each table's name and each of its buckets, and an empty line between tables."""
    encode, parts = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode, []
    for name, table in tables.items():
        buckets: list[dict[str, Any]] = [{} for _ in range(len(table) // KEYS_A_BUCKET + 1)]
        for key, value in table.items():
            buckets[_bucket(key, len(buckets))][key] = value
        parts.append(b"\n".join([name.encode(), *(encode(bucket).encode() for bucket in buckets)]))
    return zlib.compress(b"\n\n".join(parts), 1)


def _read(packed: bytes) -> dict[str, list[bytes]]:
    tables = (part.split(b"\n") for part in zlib.decompress(packed).split(b"\n\n"))
    return {name.decode(): buckets for name, *buckets in tables}
