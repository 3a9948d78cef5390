"""Memory as a tool sees it."""

from memory.entries.editor import Editor
from memory.entries.entry import BELIEFS, LONGEST_TEXT, Entry, Kind, Source, tidy
from memory.entries.secrets import without_keys
from memory.ids import split_id
from memory.origin import OPERATOR, Origin
from memory.recall.retriever import Retriever


class ScopedMemory:
    """The speaker's entries. Writes land with the tool's result, and searches see them from then on."""

    def __init__(
        self, retriever: Retriever, editor: Editor, origin: Origin, turn: str, untrusted: bool
    ) -> None:
        self._retriever = retriever
        self._editor = editor
        self._origin = origin
        self._turn = turn
        self._untrusted = untrusted

    async def remember(self, text: str) -> Entry:
        """Keep a note, less any key or card number in it. The same note twice is kept once."""
        entry = self._entry("note", text)
        for known in await self._relevant(entry.text, 5):
            if known.kind == "note" and known.text.casefold() == entry.text.casefold() and self._owns(known):
                known.log("user", "repeated", turn=self._turn or None)
                await self._editor.save(known)
                return known
        await self._editor.add(entry)
        return entry

    async def search(self, query: str, limit: int = 5) -> list[Entry]:
        """The relevant entries of this scope and of `global`, best first."""
        return self._shown(await self._relevant(query, limit))

    async def _relevant(self, query: str, limit: int) -> list[Entry]:
        return [hit.entry for hit in await self._retriever.search(self._origin.scope, query, limit)]

    async def recent(self, limit: int = 20) -> list[Entry]:
        """The speaker's facts, notes and lessons, newest first."""
        found: list[Entry] = []
        for entry in await self._retriever.newest(self._origin.scope, BELIEFS):
            if len(found) >= limit:
                break
            if self._owns(entry):
                found.append(entry)
        return self._shown(found)

    async def forget(self, entry_id: str) -> Entry | None:
        """None if there is no such entry, or it is not the speaker's to remove."""
        if entry := await self._own(entry_id):
            await self._editor.forget(entry, self._turn)
        return entry

    async def correct(self, entry_id: str, text: str) -> Entry | None:
        """Supersede an entry with the speaker's own wording."""
        old = await self._own(entry_id)
        if old is None or old.status != "active":
            return None
        new = self._entry("note" if old.kind == "episode" else old.kind, text)
        await self._editor.correct(old, new, self._turn)
        return new

    def _shown(self, entries: list[Entry]) -> list[Entry]:
        """A tool that reads an untrusted entry gives an untrusted result."""
        self._editor.batch.read_untrusted |= any(entry.untrusted for entry in entries)
        return entries

    def _entry(self, kind: Kind, text: str) -> Entry:
        text, origin = without_keys(tidy(text)), self._origin
        if not 0 < len(text) <= LONGEST_TEXT:
            raise ValueError(f"a memory holds 1 to {LONGEST_TEXT} characters, not {len(text)}")
        return Entry(
            scope=origin.scope,
            kind=kind,
            text=text,
            source=Source(type="user", turn=self._turn or None, chat=origin.chat),
            speaker=origin.speaker,
            speaker_name=(origin.speaker_name or origin.speaker) if origin.group else "",
            untrusted=self._untrusted or self._editor.batch.read_untrusted,
        )

    async def _own(self, entry_id: str) -> Entry | None:
        scope, key = split_id(entry_id) or ("", "")
        entry = await self._editor.get(key) if scope == self._origin.scope else None
        return entry if entry and self._owns(entry) else None

    def _owns(self, entry: Entry) -> bool:
        origin = self._origin
        mine = not origin.group or entry.speaker == origin.speaker
        return entry.scope == origin.scope and (mine or (not entry.speaker and OPERATOR in origin.roles))


class SharedMemory(ScopedMemory):
    """A household's notes. Each names who wrote it, and any member may change it."""

    async def _relevant(self, query: str, limit: int) -> list[Entry]:
        hits = await self._retriever.search(self._origin.scope, query, 4 * limit)
        return [hit.entry for hit in hits if self._owns(hit.entry)][:limit]

    def _owns(self, entry: Entry) -> bool:
        return entry.scope == self._origin.scope
