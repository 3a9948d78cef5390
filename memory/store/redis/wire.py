"""What goes to the scripts and what comes back from them."""

import secrets
from collections.abc import Iterable, Sequence
from itertools import chain

from memory.store.change import KEEP_COMMIT_KEYS, KEEP_EVENTS, Change, new_id
from memory.store.codec import HIGH, add_to, dump, load, raw, text
from memory.store.items import CommitKey, Item, Revised, StoredJob
from memory.store.operations import Add, Clear, Delete, Emit, Enqueue, Expect, Operation, Put, Wipe
from memory.store.records import Job, Place, Record

Argument = bytes | str | int | float


def call_id() -> str:
    return secrets.token_urlsafe(12)


def commit_arguments(change: Change) -> list[Argument]:
    fence = (change.job.id, change.job.token) if change.job else ("", "")
    arguments: list[Argument] = [call_id(), change.scope, *fence, change.ending, change.error]
    arguments += _optional(change.key), KEEP_COMMIT_KEYS, KEEP_EVENTS
    for operation, body in change.steps:
        step = _step(operation, body)
        arguments += len(step), *step
        if change.take and operation is change.take.job:
            step = ["take", step[1], change.take.lease, *chain(*change.take.places)]
            arguments += len(step), *step
    return arguments


def _step(step: Operation, body: bytes) -> list[Argument]:
    match step:
        case Put():
            return ["put", step.collection, step.key, _seconds(step.ttl), body, _optional(step.blob)]
        case Add():
            amounts = [part for pair in load(body).items() for part in pair]
            return ["add", step.collection, step.key, _seconds(step.ttl), *amounts]
        case Delete():
            return ["delete", step.collection, step.key]
        case Clear():
            return ["clear", step.collection, step.prefix]
        case Wipe():
            return ["wipe", *step.keep]
        case Expect():
            return ["expect", step.collection, step.key, step.version]
        case Enqueue():
            place = step.kind, step.lane, step.channel
            return ["enqueue", new_id(), *place, _seconds(step.due), _optional(step.key), body]
        case Emit():
            return ["emit", step.topic, body]


def item_arguments(item: Item) -> list[Argument]:
    match item:
        case Revised():
            return ["revised", item.scope, item.collection, item.changed, item.deleted]
        case Record():
            place = item.scope, item.collection, item.key
            body = dump(item.value), _optional(item.blob)
            return ["record", *place, item.version, _seconds(item.expires), *body]
        case StoredJob():
            names = item.scope, item.id, item.kind, item.lane, item.channel
            state = item.attempt, _optional(item.error), int(item.in_lane), _seconds(item.parked)
            return ["job", *names, item.due, _optional(item.key), dump(item.payload), *state]
        case CommitKey():
            return ["commit_key", item.scope, _optional(item.key), item.expires, KEEP_COMMIT_KEYS]


def _optional(value: str | bytes | None) -> bytes:
    """A value gets "!" in front, so that an empty one differs from None."""
    if value is None:
        return b""
    return b"!" + (raw(value) if isinstance(value, str) else value)


def _seconds(seconds: float | None) -> Argument:
    return "" if seconds is None else float(seconds)


def to_record(collection: str, packed: bytes) -> Record:
    scope, key, version, expires, body, added, blob = packed.split(HIGH, 6)
    value = load(body)
    if added:
        amounts = (pair.split(b" ", 1) for pair in added.split(b"\xfe"))
        add_to(value, {text(name): int(amount) for amount, name in amounts})
    until = float(expires) if expires else None
    return Record(text(scope), collection, text(key), value, int(version), blob[1:] if blob else None, until)


def by_place(places: Sequence[Place], packed: Sequence[bytes]) -> dict[Place, Record | None]:
    return {at: to_record(at[0], one) if one else None for at, one in zip(places, packed, strict=True)}


def to_jobs(packed: Iterable[bytes]) -> list[Job]:
    """Each packed job starts with a time, by which the jobs of several partitions are sorted."""
    rows = sorted((job.split(HIGH) for job in packed), key=lambda row: float(row[0]))
    return [to_job(row[1:]) for row in rows]


def to_job(row: list[bytes]) -> Job:
    job_id, scope, kind, lane, payload, channel, due, attempt, token, error = row
    names = text(job_id), text(scope), text(kind), text(lane)
    reason = text(error[1:]) if error else None
    return Job(*names, load(payload), text(channel), float(due), int(attempt), int(token), reason)
