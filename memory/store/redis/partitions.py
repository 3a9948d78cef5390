"""Where a scope lives, which is part of the stored format. `lua/keys.lua` names the keys within."""

import zlib
from binascii import crc_hqx
from itertools import count

from memory.store.codec import raw

PARTITIONS = range(16)
FORMAT_KEY = "offhand:format"
_SLOTS = 16384


def partition_of(name: str) -> int:
    return zlib.crc32(raw(name)) % len(PARTITIONS)


def _prefix(partition: int) -> bytes:
    """Its hash tag falls in the partition's own share of the slots, so primaries get even loads."""
    tags = (f"{partition}.{n}".encode() for n in count())
    tag = next(tag for tag in tags if crc_hqx(tag, 0) % _SLOTS * len(PARTITIONS) // _SLOTS == partition)
    return b"offhand:{" + tag + b"}:"


PREFIXES = [_prefix(partition) for partition in PARTITIONS]
WAKE_STREAMS = [prefix + b"wake" for prefix in PREFIXES]
