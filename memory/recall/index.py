"""One scope's entries, laid out for search. Rows are only appended; a changed entry gets a new row."""

import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from memory.entries.entry import Entry, Kind, Status
from memory.recall.meaning import Space
from memory.recall.terms import terms
from memory.store import Record, Revision
from memory.store.codec import dump, load

Mask = NDArray[np.bool_]
Rows = NDArray[np.intp]

KINDS: tuple[Kind, ...] = get_args(Kind)
STATUSES: tuple[Status, ...] = get_args(Status)
GONE = -1
LONGEST_PAUSE = 3 * 3600  # Turns further apart than this are not neighbours.
BYTES_A_ROW, BYTES_A_TERM = 300, 220  # Python's own overhead.

_COLUMNS = {
    "status": np.int8,
    "kind": np.int8,
    "version": np.int64,
    "order": np.int64,
    "at": np.float64,
    "expires": np.float64,
    "length": np.float32,
    "thread": np.int32,  # The chat or document in which it has neighbours, or -1.
    "speaker": np.int32,
    "asks": np.bool_,  # It ends in a question mark.
    "imported": np.bool_,
    "topics": np.int32,  # One bit for each topic of meaning.yaml.
    "common": np.float32,  # How far its vector lies along the common direction. NaN if it has none.
}
_LABEL = re.compile(r"([^\W\d][\w .'-]{0,30})[:：]")  # "Ann: see you there"


class Index:
    """Holds the vectors, keywords and attributes of one scope's entries, as arrays with a row for each."""

    def __init__(self, scope: str, encoder: str | None, space: Space | None) -> None:
        self.scope = scope
        self.space = space
        self.revision = Revision()
        self.rows: dict[str, int] = {}
        self.keys: list[str] = []
        # A term's rows, each followed by its count there.
        self.postings: defaultdict[str, array[int]] = defaultdict(lambda: array("i"))
        self._speakers: dict[str, int] = {}
        self._encoder = encoder
        self._bodies: list[bytes] = []
        self._threads: dict[str, int] = {}
        self._episodes: dict[str, str] = {}
        self._columns: dict[str, NDArray[Any]] = {name: np.zeros(0, kind) for name, kind in _COLUMNS.items()}
        self._vectors = np.zeros((0, len(space.common) if space else 0), np.float32)
        self._links: tuple[Rows, Rows] | None = None
        self._bytes = 0

    def __getitem__(self, column: str) -> NDArray[Any]:
        return self._columns[column][: len(self.keys)]

    @property
    def vectors(self) -> NDArray[np.float32]:
        return self._vectors[: len(self.keys)]

    @property
    def size(self) -> int:
        """Bytes held, roughly."""
        return 2000 + self._bytes + self._vectors.nbytes + BYTES_A_TERM * len(self.postings)

    def entry(self, row: int) -> Entry:
        return Entry.load(self.scope, self.keys[row], load(self._bodies[row]))

    def episodes_of(self, turns: Iterable[str]) -> list[str]:
        return [self._episodes[turn] for turn in turns if turn in self._episodes]

    def select(self, statuses: Sequence[Status], kinds: Sequence[Kind], now: float) -> Mask:
        status = np.array([*(name in statuses for name in STATUSES), False])  # GONE is -1, the last.
        kind = np.array([name in kinds for name in KINDS])
        return np.asarray(status.take(self["status"]) & kind.take(self["kind"]) & (self["expires"] > now))

    def spoken_by(self, names: Iterable[str]) -> Mask:
        spoken = np.zeros(len(self.keys), np.bool_)
        for name in self._speakers.keys() & names:
            spoken |= self["speaker"] == self._speakers[name]
        return spoken

    def unembedded(self, most: int) -> list[str]:
        rows = np.flatnonzero(np.isnan(self["common"]) & (self["status"] != GONE))
        return [self.keys[row] for row in rows[-most:]]

    def links(self) -> tuple[Rows, Rows]:
        """For each row, the row before and the row after it in its chat or document, or -1."""
        if self._links is None:
            rows = np.flatnonzero((self["thread"] >= 0) & (self["status"] != GONE))
            rows = rows[np.lexsort((self["order"][rows], self["at"][rows], self["thread"][rows]))]
            joined = (np.diff(self["thread"][rows]) == 0) & (np.diff(self["at"][rows]) <= LONGEST_PAUSE)
            before, after = np.full((2, len(self.keys)), -1)
            before[rows[1:][joined]], after[rows[:-1][joined]] = rows[:-1][joined], rows[1:][joined]
            self._links = before, after
        return self._links

    def drop(self, key: str) -> None:
        if (row := self.rows.pop(key, None)) is not None:
            self._columns["status"][row] = GONE
            self._bodies[row] = b""
            self._links = None

    def put(self, record: Record) -> None:
        old = self.rows.get(record.key)
        if old is not None and self._columns["version"][old] == record.version:
            return
        self.drop(record.key)
        row, value = len(self.keys), record.value
        if row == len(self._vectors):
            self._grow()
        counts = Counter(terms(value["text"]))
        for term, count in counts.items():
            self.postings[term].extend((row, count))
        cells = self._cells(record) | self._place(row, record) | {"length": counts.total()}
        for name, cell in cells.items():
            self._columns[name][row] = cell
        if value["kind"] == "episode" and (turn := value["source"].get("turn")):
            self._episodes[turn] = record.key
        self.rows[record.key] = row
        self.keys.append(record.key)
        self._bodies.append(dump(value))
        self._bytes += BYTES_A_ROW + len(self._bodies[row]) + 8 * len(counts)
        self._links = None

    def _place(self, row: int, record: Record) -> dict[str, float]:
        value, space = record.value, self.space
        if not (record.blob and space and value.get("encoder") == self._encoder):
            return {"common": np.nan, "topics": 0}
        self._vectors[row] = vector = np.frombuffer(record.blob, np.float32)
        personal = value["kind"] == "fact" or value["source"]["type"] == "user"
        return {"common": float(vector @ space.common), "topics": space.facts.near(vector) if personal else 0}

    def _cells(self, record: Record) -> dict[str, float]:
        value, source = record.value, record.value["source"]
        in_sequence = value["kind"] == "episode" or (
            value["kind"] == "note" and source["type"] in ("document", "operator")
        )
        thread = f"{source['type']}/{source.get('chat') or source.get('name')}"
        label = _LABEL.match(value["text"]) if source["type"] == "operator" else None
        speaker = " ".join(terms(value.get("speaker_name") or (label[1] if label else ""))[:1])
        return {
            "status": STATUSES.index(value.get("status", "active")),
            "kind": KINDS.index(value["kind"]),
            "version": record.version,
            "order": int(record.key[:14], 16),
            "at": datetime.fromisoformat(value["created_at"]).timestamp(),
            "expires": record.expires or np.inf,
            "thread": self._threads.setdefault(thread, len(self._threads)) if in_sequence else -1,
            "speaker": self._speakers.setdefault(speaker, len(self._speakers)) if speaker else -1,
            "imported": source["type"] == "document",
            "asks": value["text"].endswith(("?", "？")),
        }

    def _grow(self) -> None:
        used, room = len(self.keys), max(4, len(self.keys) * 3 // 2)
        vectors = np.zeros((room, self._vectors.shape[1]), np.float32)
        vectors[:used] = self._vectors
        self._vectors = vectors
        self._columns = {name: np.resize(column, room) for name, column in self._columns.items()}
