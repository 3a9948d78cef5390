"""What expires: counters, roles, and the sweep that removes all that has."""

from sqlite3 import Connection

from memory.store.codec import raw, text
from memory.store.sqlite.commit import Records

SWEEP_BATCH = 200

# Events expire in the order of their ids, so the oldest few are all that need a look.
_SWEEPS = (
    "DELETE FROM events WHERE id IN (SELECT id FROM events ORDER BY id LIMIT :most) AND expires <= :now",
    "DELETE FROM commit_keys WHERE (scope, key) IN"
    " (SELECT scope, key FROM commit_keys WHERE expires <= :now LIMIT :most)",
    "DELETE FROM counters WHERE name IN (SELECT name FROM counters WHERE expires <= :now LIMIT :most)",
    "DELETE FROM roles WHERE expires <= :now",
)


def count(db: Connection, now: float, name: str, window: float) -> tuple[int, float]:
    [(uses, expires)] = db.execute(
        "INSERT INTO counters VALUES (:name, 1, :now + :window) ON CONFLICT DO UPDATE SET"
        " uses = iif(expires > :now, uses + 1, 1), expires = iif(expires > :now, expires, excluded.expires)"
        " RETURNING uses, expires",
        {"name": raw(name), "now": now, "window": window},
    ).fetchall()
    return uses, min(expires - now, window)


def lead(db: Connection, now: float, name: str, owner: str, lease: float) -> bool:
    cursor = db.execute(
        "INSERT INTO roles VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET"
        " owner = excluded.owner, expires = excluded.expires WHERE owner = excluded.owner OR expires <= ?",
        (raw(name), raw(owner), now + lease, now),
    )
    return cursor.rowcount > 0 and lease > 0


def sweep(db: Connection, now: float) -> bool:
    """Remove one batch, small enough to hold up no turn. True if there may be more."""
    expired = db.execute(
        "SELECT scope, collection, key FROM records WHERE expires <= ? LIMIT ?", (now, SWEEP_BATCH)
    ).fetchall()
    scopes = {scope: Records(db, now, scope) for scope in {row[0] for row in expired}}
    for scope, collection, key in expired:
        scopes[scope].delete(text(collection), key, key + b"\0")
    for records in scopes.values():
        records.save_revisions()
    removed = [db.execute(sql, {"now": now, "most": SWEEP_BATCH}).rowcount for sql in _SWEEPS]
    return max(len(expired), *removed) >= SWEEP_BATCH
