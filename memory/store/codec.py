"""Names and documents as bytes. Users' text may hold NUL or half a surrogate pair, and must come back."""

import json

from memory.masking import STORED
from memory.store.operations import Document

# No UTF-8 text holds this byte, so it sorts after every name and can separate names.
HIGH = b"\xff"

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def raw(name: str) -> bytes:
    return name.encode("utf-8", "surrogatepass")


def text(name: bytes) -> str:
    return name.decode("utf-8", "surrogatepass")


def dump(document: Document) -> bytes:
    return raw(STORED(_encode(document)))


def load(body: bytes) -> Document:
    document: Document = json.loads(text(body))
    return document


def key_range(prefix: str, after: str | None = None, reverse: bool = False) -> tuple[bytes, bytes]:
    """The keys a scan covers: the first bound is included and the second is not."""
    low, high = raw(prefix), raw(prefix) + HIGH
    if after is None:
        return low, high
    return (low, min(high, raw(after))) if reverse else (max(low, raw(after) + b"\0"), high)


def add_to(document: Document, amounts: dict[str, int]) -> Document:
    """A field that is absent, or no whole number, counts as zero."""
    for name, amount in amounts.items():
        current = document.get(name)
        document[name] = amount + (current if type(current) is int else 0)
    return document
