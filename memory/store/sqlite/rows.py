"""Reading records."""

from collections.abc import Sequence
from typing import Any

from memory.store.codec import load, raw, text
from memory.store.records import Place, Record

ONE = "scope = ? AND collection = ? AND key = ?"
LIVE = "(expires IS NULL OR expires > ?)"
RECORDS = f"SELECT scope, collection, key, value, version, blob, expires FROM records WHERE {LIVE} AND"


def to_record(row: Any) -> Record:
    scope, collection, key, value, version, blob, expires = row
    return Record(text(scope), text(collection), text(key), load(value), version, blob, expires)


def select(now: float, scope: str, places: Sequence[Place]) -> tuple[str, Sequence[object]]:
    values = [value for name, key in places for value in (now, raw(scope), raw(name), raw(key))]
    return " UNION ALL ".join([f"{RECORDS} {ONE}"] * len(places)), values


def by_place(places: Sequence[Place], rows: Sequence[Any]) -> dict[Place, Record | None]:
    return dict.fromkeys(places) | {(one.collection, one.key): one for one in map(to_record, rows)}
