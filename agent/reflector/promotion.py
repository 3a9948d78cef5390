"""Proposing for `global` a lesson that several users have taught."""

import re

import numpy as np

from agent.reflector.similarity import ALIKE, repeats
from memory.entries import Entry, Source
from memory.entries.editor import Editor
from memory.erase import SHARED_LESSONS
from memory.history import RETENTION
from memory.ids import key_path, split_id
from memory.origin import GLOBAL, SYSTEM
from memory.profile import PROFILES
from memory.recall.index import STATUSES
from memory.recall.ranking import Ranking
from memory.service import Memory
from memory.store import Put

REMOVED = "[removed]"
NEAREST = 10

_PERSONAL = re.compile(r"[!-~]*@[!-~]+|https?://[!-~]+|\+?\d[\d ./-]{2,}\d")
_NAME = re.compile(r"(?<=[^.!?:] )[A-Z][a-z]+(?: [A-Z][a-z]+)*")


async def share(memory: Memory, lesson: Entry) -> None:
    store = memory.store
    profile = await store.get(lesson.scope, PROFILES, lesson.speaker)
    details = [lesson.speaker_name, *(profile.value.values() if profile else ())]
    text = impersonal(lesson.general or "", details)
    if await _recurs(memory, lesson, text):
        await memory.edit(GLOBAL, "reflector", lambda editor: _propose(memory, editor, text))
    vector = await memory.embedder.embed(text)
    value = {"id": lesson.id, "text": text, "encoder": memory.embedder.name}
    blob = None if vector is None else vector.tobytes()
    await store.commit(
        SYSTEM, [Put(SHARED_LESSONS, key_path(lesson.scope) + lesson.key, value, blob, RETENTION)]
    )


def impersonal(text: str, details: list[str]) -> str:
    """Checks for personal details, since the model may ignore the request to leave them out."""
    text = _NAME.sub(REMOVED, _PERSONAL.sub(REMOVED, text))
    for detail in filter(None, details):
        text = re.sub(rf"(?<![a-z]){re.escape(detail)}(?![a-z])", REMOVED, text, flags=re.IGNORECASE)
    return text


async def _recurs(memory: Memory, lesson: Entry, text: str) -> bool:
    vector = await memory.embedder.embed(text)
    for record in await memory.store.scan(SYSTEM, SHARED_LESSONS):
        cosine = 0.0
        if vector is not None and record.blob and record.value["encoder"] == memory.embedder.name:
            cosine = float(np.frombuffer(record.blob, np.float32) @ vector)
        scope, key = split_id(record.value["id"]) or ("", "")
        if scope != lesson.scope and _agree(text, record.value["text"], cosine):
            other = await memory.get(scope, key)
            if other and other.status == "active" and other.speaker != lesson.speaker:
                return True
    return False


async def _propose(memory: Memory, editor: Editor, text: str) -> None:
    vector = await memory.embedder.embed(text)
    index = await memory.cache.index(GLOBAL)
    ranking = Ranking([index], text, vector, STATUSES, ("lesson",))
    if not any(
        _agree(text, index.entry(row).text, ranking.cosine[row]) for row, _, _ in ranking.best(NEAREST)
    ):
        source = Source(type="recurrence")
        await editor.add(Entry(scope=GLOBAL, kind="lesson", text=text, status="pending", source=source))


def _agree(one: str, other: str, cosine: float) -> bool:
    """Looser than a merge, since an operator still decides."""
    return repeats(one, other) or cosine >= ALIKE
