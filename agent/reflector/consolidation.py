"""Add, merge, supersede or drop. The model suggests, and these rules decide."""

from typing import Self

from agent.reflector.evidence import Candidate
from agent.reflector.similarity import alike, differs, opposed, repeats, replaces
from memory.encoder.base import Vectors
from memory.entries import Entry, Kind
from memory.entries.editor import Editor
from memory.entries.tombstones import Tombstone, read_tombstones
from memory.recall.meaning import unframed
from memory.recall.ranking import Ranking
from memory.service import Memory

NEAREST = 30
SAME_LESSON = 0.92


class Consolidator:
    """Weighs one reflection's candidates against the scope as it is now, and against each other."""

    def __init__(self, memory: Memory, editor: Editor, tombstones: list[Tombstone]) -> None:
        self._memory = memory
        self._editor = editor
        self._tombstones = tombstones
        self._added: dict[str, Vectors | None] = {}

    @classmethod
    async def of(cls, memory: Memory, editor: Editor) -> Self:
        return cls(memory, editor, await read_tombstones(editor.batch))

    async def weigh(self, candidate: Candidate) -> Entry | None:
        """The entry, if it was added."""
        new, embedder = candidate.entry.model_copy(deep=True), self._memory.embedder
        turn, vector = new.source.turn or "", await embedder.embed(unframed(new.text))
        if self._memory.review_all:
            new.status = "pending"
        near = await self._near(new, vector, candidate.target)
        same = [old for old, cosine in near if _same(new, old, cosine, candidate)]
        if refusal := next((old for old, cosine in near if _refuses(old, new, cosine, candidate)), None):
            await self._editor.episodes.hide(refusal.id, {turn})
            return None
        for tombstone in self._tombstones:
            if tombstone.covers(turn, new.created_at.timestamp(), new.text, vector, embedder.name):
                await self._editor.episodes.hide(new.id, {turn})
                return None
        if same:
            await self._merge(new, same[0])
            return None
        outdated = [old for old, _ in near if old.status != "retired" and _outdates(new, old, candidate)]
        if await self._add(new, outdated):
            self._added[new.key] = vector
            return new
        return None

    async def _merge(self, new: Entry, old: Entry) -> None:
        if new.source.turn in old.turns:
            return
        old.log("reflector", "merged", text=new.text, turn=new.source.turn)
        await self._editor.save(old)

    async def _add(self, new: Entry, outdated: list[Entry]) -> bool:
        # Rejected ones are linked too, so that approving one later supersedes this.
        new.supersedes = [old.key for old in outdated]
        outdated = [old for old in outdated if old.status != "rejected"]
        # A retried job can run late, and must not replace what the user has said since.
        if any(old.created_at > new.created_at for old in outdated):
            return False
        if any(old.edited or (new.untrusted and not old.untrusted) for old in outdated):
            new.status = "pending"
        await self._editor.add(new)
        return True

    async def _near(
        self, new: Entry, vector: Vectors | None, target: str | None
    ) -> list[tuple[Entry, float]]:
        kinds: tuple[Kind, ...] = ("lesson",) if new.kind == "lesson" else ("fact", "note")
        index = await self._memory.cache.index(new.scope)
        ranking = Ranking([index], new.text, vector, ("active", "pending", "rejected", "retired"), kinds)
        cosines = {index.keys[row]: float(ranking.cosine[row]) for row, _, _ in ranking.best(NEAREST)}
        for key, other in self._added.items():
            cosines[key] = 0 if vector is None or other is None else float(vector @ other)
        if target:
            cosines.setdefault(target, 0)
        return [
            (old, cosine)
            for key, cosine in cosines.items()
            if (old := await self._editor.get(key)) and old.kind in kinds and _comparable(new, old)
        ]


def _comparable(new: Entry, old: Entry) -> bool:
    someone_elses = new.kind != "lesson" and bool(new.speaker_name) and old.speaker != new.speaker
    return old.status != "superseded" and old.source.type != "document" and not someone_elses


def _same(new: Entry, old: Entry, cosine: float, candidate: Candidate) -> bool:
    # A belief that is now proven, or now trusted, must not vanish into one that was held back.
    upgrade = old.status == "pending" and new.status == "active" and not old.supersedes
    if old.status == "rejected" or upgrade:
        return False
    told = candidate.action == "merge" and candidate.target == old.key
    close = new.kind == "lesson" and cosine >= SAME_LESSON and candidate.action != "supersede"
    return repeats(new.text, old.text) or ((told or close) and not differs(new.text, old.text))


def _refuses(old: Entry, new: Entry, cosine: float, candidate: Candidate) -> bool:
    """An operator rejected this belief, or edited it away."""
    if old.status == "rejected":
        told = candidate.action == "merge" and candidate.target == old.key
        if alike(new.text, old.text, cosine) or (told and not opposed(new.text, old.text)):
            return True
    elif repeats(new.text, old.text):
        return False
    undone = "edited", "merged" if old.status == "rejected" else ""
    return any(one.action in undone and repeats(new.text, one.text or "") for one in old.history)


def _outdates(new: Entry, old: Entry, candidate: Candidate) -> bool:
    if candidate.target == old.key or repeats(new.text, old.text):
        return True
    return new.kind != "lesson" and old.source.turn != new.source.turn and replaces(new.text, old.text)
