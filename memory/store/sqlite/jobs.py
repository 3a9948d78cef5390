"""The queue's tables. Functions that take `db` run inside the writer's transaction."""

from collections.abc import Collection
from sqlite3 import Connection
from typing import Any

from memory.store.change import new_id
from memory.store.codec import load, raw, text
from memory.store.operations import Enqueue
from memory.store.records import Job

COLUMNS = "id, scope, kind, lane, payload, channel, due, attempt, token, error"
HELD = "id = ? AND token = ? AND held"
IN_LANE = "scope = ? AND lane = ? AND position IS NOT NULL"
NOT_JOINED = "position IS NULL AND parked IS NULL"

Filter = tuple[str, list[bytes]]


def to_job(row: Any) -> Job:
    job_id, scope, kind, lane, payload, channel, due, attempt, token, error = row
    names = text(scope), text(kind), text(lane)
    reason = None if error is None else text(error)
    return Job(job_id, *names, load(payload), text(channel), due, attempt, token, reason)


def heads(kinds: Collection[str], channels: Collection[str]) -> Filter:
    served = {"", *channels}
    kind_marks, channel_marks = ",".join("?" * len(kinds)), ",".join("?" * len(served))
    where = f"kind IN ({kind_marks}) AND channel IN ({channel_marks}) AND ready IS NOT NULL"
    return where, [raw(name) for name in (*kinds, *served)]


def enqueue(db: Connection, now: float, scope: bytes, job: Enqueue, payload: bytes) -> str:
    job_id = new_id()
    lane, due = raw(job.lane), now if job.due is None else job.due
    position, ready = None, None
    if due <= now:
        _promote(db, now)
        position, ready = place(db, scope, lane, now)
    key = None if job.key is None else raw(job.key)
    db.execute(
        "INSERT INTO jobs (id, scope, kind, lane, channel, due, key, position, ready, payload)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        (job_id, scope, raw(job.kind), lane, raw(job.channel), due, key, position, ready, payload),
    )
    return job_id


def take(db: Connection, now: float, job_id: str, lease: float) -> Job | None:
    """Claim a job that was just queued, if it heads its lane."""
    rows = db.execute(
        "UPDATE jobs SET attempt = 1, token = 1, held = 1, ready = ? WHERE id = ? AND ready IS NOT NULL"
        f" RETURNING {COLUMNS}",
        (now + lease, job_id),
    ).fetchall()
    return to_job(rows[0]) if rows else None


def claim(db: Connection, now: float, wanted: Filter, limit: int, lease: float) -> list[Any]:
    _promote(db, now)
    where, values = wanted
    rows = db.execute(
        "UPDATE jobs SET attempt = attempt + 1, token = token + 1, held = 1 WHERE rowid IN"
        f" (SELECT rowid FROM jobs WHERE {where} AND ready <= ? ORDER BY ready LIMIT ?)"
        f" RETURNING ready, {COLUMNS}",
        (*values, now, limit),
    ).fetchall()
    db.executemany("UPDATE jobs SET ready = ? WHERE id = ?", [(now + lease, row[1]) for row in rows])
    return [row[1:] for row in sorted(rows)]


def holds(db: Connection, job: Job) -> bool:
    return db.execute(f"SELECT 1 FROM jobs WHERE {HELD}", (job.id, job.token)).fetchone() is not None


def renew(db: Connection, now: float, job: Job, lease: float) -> bool:
    return (
        db.execute(f"UPDATE jobs SET ready = ? WHERE {HELD}", (now + lease, job.id, job.token)).rowcount > 0
    )


def release(db: Connection, now: float, job: Job, delay: float, error: str | None) -> None:
    db.execute(
        "UPDATE jobs SET held = 0, ready = ?, attempt = attempt - ?, error = coalesce(?, error)"
        f" WHERE {HELD}",
        (now + delay, error is None, None if error is None else raw(error), job.id, job.token),
    )


def end(db: Connection, now: float, job: Job, park_error: str | None) -> list[str]:
    """Finish or park a job. Gives the kind of the one that now heads its lane, if any."""
    if park_error is None:
        db.execute("DELETE FROM jobs WHERE id = ?", (job.id,))
    else:
        db.execute(
            "UPDATE jobs SET parked = ?, error = ?, held = 0, position = NULL, ready = NULL WHERE id = ?",
            (now, raw(park_error), job.id),
        )
    # The next job waits from now, so a long lane takes turns with the others.
    following = f"SELECT rowid FROM jobs WHERE {IN_LANE} ORDER BY position LIMIT 1"
    values = now, raw(job.scope), raw(job.lane)
    moved = db.execute(f"UPDATE jobs SET ready = ? WHERE rowid = ({following}) RETURNING kind", values)
    return [text(kind) for (kind,) in moved.fetchall()]


def unpark(db: Connection, now: float, scope: str, job_id: str, retry: bool) -> bool:
    if not job_id.isascii():
        return False
    parked, values = "id = ? AND scope = ? AND parked IS NOT NULL", (job_id, raw(scope))
    # IGNORE: if a job with its key was queued meanwhile, this one is a duplicate and is dropped below.
    afresh = f"UPDATE OR IGNORE jobs SET parked = NULL, error = NULL, attempt = 0, due = ? WHERE {parked}"
    if retry and db.execute(afresh, (now, *values)).rowcount:
        _promote(db, now)
        return True
    return db.execute(f"DELETE FROM jobs WHERE {parked}", values).rowcount > 0


def _promote(db: Connection, now: float) -> None:
    """Jobs that have fallen due join their lanes."""
    fallen = f"SELECT id, scope, lane, due FROM jobs WHERE {NOT_JOINED} AND due <= ? ORDER BY due, id"
    for job_id, scope, lane, due in db.execute(fallen, (now,)).fetchall():
        joined = place(db, scope, lane, due)
        db.execute("UPDATE jobs SET position = ?, ready = ? WHERE id = ?", (*joined, job_id))


def place(db: Connection, scope: bytes, lane: bytes, since: float) -> tuple[int, float | None]:
    """The position and ready time of a job that joins this lane."""
    (last,) = db.execute(f"SELECT max(position) FROM jobs WHERE {IN_LANE}", (scope, lane)).fetchone()
    return (1, since) if last is None else (last + 1, None)
