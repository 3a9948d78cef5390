"""Applying one commit inside the writer's transaction."""

from dataclasses import dataclass, field, replace
from sqlite3 import Connection

from memory.store.change import KEEP_COMMIT_KEYS, KEEP_EVENTS, Change, Outcome
from memory.store.codec import add_to, dump, key_range, load, raw, text
from memory.store.errors import Conflict, LeaseLost
from memory.store.operations import Add, Clear, Delete, Emit, Enqueue, Expect, Put, Wipe
from memory.store.sqlite import jobs
from memory.store.sqlite.rows import LIVE, ONE, by_place, select


@dataclass(slots=True)
class Applied(Outcome):
    queued: list[str] = field(default_factory=list)  # The kinds of the jobs that need a worker.
    topics: list[str] = field(default_factory=list)


def apply(db: Connection, now: float, change: Change) -> Applied:
    scope, job = raw(change.scope), change.job
    if job and not jobs.holds(db, job):
        raise LeaseLost(f"The {job.kind} job {job.id} is no longer held by this claim")
    if change.key is not None and not _first_use(db, now, scope, change.key):
        return Applied(applied=False)
    records, outcome = Records(db, now, scope), Applied()
    for operation, _ in change.steps:
        if isinstance(operation, Expect):
            records.expect(operation)
    # The job ends first, so that its successor may take its key.
    if job and change.ending:
        outcome.queued += jobs.end(db, now, job, change.error if change.ending == "park" else None)
    for operation, body in change.steps:
        match operation:
            case Put():
                records.put(operation, body)
            case Add():
                records.add(operation, body)
            case Delete():
                records.delete(operation.collection, raw(operation.key), raw(operation.key) + b"\0")
            case Clear():
                records.delete(operation.collection, *key_range(operation.prefix))
            case Wipe():
                records.wipe(operation.keep)
            case Enqueue():
                job_id = jobs.enqueue(db, now, scope, operation, body)
                if change.take and operation is change.take.job:
                    outcome.taken = jobs.take(db, now, job_id, change.take.lease)
                    if outcome.taken:
                        continue
                outcome.queued.append(operation.kind)
            case Emit():
                emit(db, now, scope, operation.topic, body)
                outcome.topics.append(operation.topic)
    records.save_revisions()
    if change.take and outcome.taken:
        rows = db.execute(*select(now, change.scope, change.take.places)).fetchall()
        outcome.taken = replace(outcome.taken, records=by_place(change.take.places, rows))
    return outcome


def emit(db: Connection, now: float, scope: bytes, topic: str, body: bytes) -> None:
    values = scope, raw(topic), now + KEEP_EVENTS, body
    db.execute("INSERT INTO events (scope, topic, expires, data) VALUES (?, ?, ?, ?)", values)


def _first_use(db: Connection, now: float, scope: bytes, key: str) -> bool:
    cursor = db.execute(
        "INSERT INTO commit_keys VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET expires = excluded.expires WHERE expires <= ?",
        (scope, raw(key), now + KEEP_COMMIT_KEYS, now),
    )
    return cursor.rowcount > 0


class Records:
    """One scope's records during one commit. All that it writes shares one revision."""

    def __init__(self, db: Connection, now: float, scope: bytes) -> None:
        self._db, self._now, self._scope = db, now, scope
        latest = db.execute("SELECT max(changed) FROM revisions WHERE scope = ?", (scope,)).fetchone()[0]
        self._revision: int = (latest or 0) + 1
        self._lost: dict[str, bool] = {}

    def expect(self, expect: Expect) -> None:
        values = self._scope, raw(expect.collection), raw(expect.key), self._now
        row = self._db.execute(f"SELECT version FROM records WHERE {ONE} AND {LIVE}", values).fetchone()
        if (row[0] if row else 0) != expect.version:
            raise Conflict(f"A record of {expect.collection!r} has changed since it was read")

    def put(self, put: Put, body: bytes) -> None:
        self._write(put, body, put.blob, None)

    def add(self, add: Add, amounts: bytes) -> None:
        values = self._scope, raw(add.collection), raw(add.key), self._now
        current = self._db.execute(f"SELECT value, blob, expires FROM records WHERE {ONE} AND {LIVE}", values)
        body, blob, expires = current.fetchone() or (b"{}", None, None)
        self._write(add, dump(add_to(load(body), load(amounts))), blob, expires)

    def delete(self, collection: str, low: bytes, high: bytes) -> None:
        where = "scope = ? AND collection = ? AND key >= ? AND key < ?"
        values = self._scope, raw(collection), low, high
        if self._db.execute(f"DELETE FROM records WHERE {where}", values).rowcount:
            self._lost[collection] = True

    def wipe(self, keep: tuple[str, ...]) -> None:
        held = self._db.execute("SELECT DISTINCT collection FROM records WHERE scope = ?", (self._scope,))
        for collection in {text(name) for (name,) in held}.difference(keep):
            self.delete(collection, *key_range(""))

    def save_revisions(self) -> None:
        if not self._lost:
            return
        values: list[object] = []
        for collection, lost in self._lost.items():
            values += self._scope, raw(collection), self._revision, self._revision if lost else 0
        self._db.execute(
            f"INSERT INTO revisions VALUES {', '.join(['(?, ?, ?, ?)'] * len(self._lost))}"
            " ON CONFLICT DO UPDATE SET changed = excluded.changed, deleted = max(deleted, excluded.deleted)",
            values,
        )

    def _write(self, to: Put | Add, body: bytes, blob: bytes | None, expires: float | None) -> None:
        if to.ttl is not None:
            expires = self._now + to.ttl
        self._db.execute(
            "INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
            " version = excluded.version, expires = excluded.expires,"
            " value = excluded.value, blob = excluded.blob",
            (self._scope, raw(to.collection), raw(to.key), self._revision, expires, body, blob),
        )
        self._lost.setdefault(to.collection, False)
