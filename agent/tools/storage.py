"""A skill's own records."""

from datetime import datetime
from typing import Any

from pydantic_core import to_jsonable_python

from agent.tools.observation import storable
from memory.batch import Batch
from memory.origin import Origin
from memory.store import Document, Enqueue

WAKE = "wake"
_PREFIX = "skill:"


class Storage:
    """JSON values under text keys, private to one skill in one scope.

    Writes land together with the call's result, exactly once, and not at all if the tool raises.
    """

    def __init__(self, batch: Batch, skill: str, origin: Origin | None, untrusted: bool) -> None:
        self._batch = batch
        self._collection = collection_of(skill)
        self._origin = origin  # None in a household's scope, which has no chat to wake in.
        self._untrusted = untrusted

    async def get(self, key: str, default: Any = None) -> Any:
        stored = await self._batch.get(self._collection, key)
        return default if stored is None else self._value(stored)

    async def items(self, prefix: str = "") -> dict[str, Any]:
        """The values whose keys start with `prefix`, in key order."""
        found = await self._batch.scan(self._collection, prefix)
        return {key: self._value(stored) for key, stored in found.items()}

    async def put(self, key: str, value: Any, *, wake_at: datetime | None = None) -> None:
        """Store a value. At `wake_at` the skill's `on_wake` gets it, unless it has changed since."""
        stored: Document = {"value": storable(to_jsonable_python(value))}
        if self._untrusted or self._batch.read_untrusted:
            stored["untrusted"] = True
        if wake_at is not None:
            if self._origin is None:
                raise ValueError("a shared value cannot wake; keep its time in ctx.storage")
            if wake_at.tzinfo is None:
                raise ValueError("wake_at needs a time zone")
            stored |= {"wake_at": wake_at.timestamp(), "origin": self._origin.model_dump(mode="json")}
        await self._batch.put(self._collection, key, stored)
        self._batch.add(*wake_jobs(self._collection, key, stored))

    async def delete(self, key: str) -> None:
        await self._batch.delete(self._collection, key)

    def _value(self, stored: Document) -> Any:
        self._batch.read_untrusted |= stored.get("untrusted", False)
        return stored["value"]


def collection_of(skill: str) -> str:
    return _PREFIX + skill


def wake_jobs(collection: str, key: str, stored: Document) -> list[Enqueue]:
    """The job that a record asks for. The job checks the record again, so none ever has to be cancelled."""
    if not collection.startswith(_PREFIX) or "wake_at" not in stored:
        return []
    origin = Origin.model_validate(stored["origin"])
    payload = {"skill": collection.removeprefix(_PREFIX), "key": key, "at": stored["wake_at"]}
    return [Enqueue(WAKE, origin.lane(WAKE), payload, origin.channel, due=stored["wake_at"])]
