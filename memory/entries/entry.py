"""One thing that is remembered."""

from datetime import UTC, datetime
from typing import Literal, Self
from zlib import crc32

from pydantic import BaseModel, Field

from memory.ids import new_key, public_id
from memory.store import Document, Record

ENTRIES = "entries"  # Keyed by the time of storing. A record's blob is its vector.
VERDICTS = "entry-verdicts"  # What an operator's last verdict changed, by the entry's key.
LONGEST_TEXT = 8000
MOST_CHANGES = 50
EPISODE_RETENTION = 90 * 86_400
REPLACED_RETENTION = 365 * 86_400

Kind = Literal["fact", "lesson", "note", "episode"]
Status = Literal["pending", "active", "superseded", "rejected", "retired"]
Actor = Literal["user", "operator", "reflector"]

BELIEFS: tuple[Kind, ...] = ("fact", "lesson", "note")


def now() -> datetime:
    return datetime.now(UTC)


def tidy(text: str) -> str:
    """Without NULs and halves of surrogate pairs, which JSON and databases refuse."""
    return text.encode("utf-8", "replace").decode().replace("\0", "").strip()


class Source(BaseModel):
    type: Literal["conversation", "user", "operator", "document", "recurrence"]
    turn: str | None = None
    chat: str | None = None
    quote: str | None = None  # The user's own words, which code found in that turn.
    name: str | None = None  # A document's file name.
    place: str | None = None  # Its page or row.


class Change(BaseModel):
    at: datetime
    by: Actor
    action: str
    text: str | None = None  # The wording that an edit replaced, or that a merge absorbed.
    turn: str | None = None


class Entry(BaseModel):
    """A fact, lesson, note or episode, with its source and the history of its changes."""

    scope: str
    key: str = Field(default_factory=new_key)
    kind: Kind
    text: str
    status: Status = "active"
    created_at: datetime = Field(default_factory=now)
    source: Source
    speaker: str = ""
    speaker_name: str = ""  # Set in groups only.
    untrusted: bool = False
    held: bool = False  # It was stored as pending.
    reviewed: bool = False
    edited: bool = False  # By an operator, so the reflector leaves it alone.
    general: str | None = None  # A lesson without its personal details.
    supersedes: list[str] = []  # Keys of the entries that it replaces, once it is active.
    hidden_by: list[str] = []  # Why an episode is hidden: mostly ids of beliefs that are out of recall.
    repeats: dict[str, int] = {}  # The shared entries that an episode's reply drew on: checksums by id.
    history: list[Change] = []
    encoder: str | None = None
    expires: float | None = None

    @property
    def id(self) -> str:
        return public_id(self.scope, self.key)

    @property
    def turns(self) -> set[str]:
        """The turns in which it was said."""
        return {turn for turn in (self.source.turn, *(change.turn for change in self.history)) if turn}

    @property
    def checksum(self) -> int:
        return crc32(self.text.encode(errors="replace"))

    @property
    def superseded_by(self) -> str | None:
        """The id of the entry that last replaced it."""
        named = (change.action.partition("superseded by ")[2] for change in reversed(self.history))
        return next(filter(None, named), None)

    def about(self, reader: str) -> str | None:
        """Who "the user" in its text is: "" for the reader, else a name. None if a person wrote the text."""
        if self.kind != "fact" and self.source.type != "conversation":
            return None
        if self.kind == "episode" and self.speaker_name:
            return None  # It names its speaker already.
        return "" if self.speaker in ("", reader) else self.speaker_name or None

    @classmethod
    def load(cls, scope: str, key: str, value: Document) -> Self:
        return cls.model_validate(value | {"scope": scope, "key": key})

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls.load(record.scope, record.key, record.value)

    def document(self) -> Document:
        return self.model_dump(mode="json", exclude_defaults=True, exclude={"scope", "key"})

    def log(self, by: Actor, action: str, *, text: str | None = None, turn: str | None = None) -> None:
        change = Change(at=now(), by=by, action=action, text=text, turn=turn)
        self.history = [*self.history, change][-MOST_CHANGES:]

    def move(self, status: Status, by: Actor, action: str | None = None) -> None:
        self.status = status
        self.log(by, action or status)
        if self.kind != "episode":
            replaced = status in ("superseded", "retired")
            self.expires = now().timestamp() + REPLACED_RETENTION if replaced else None

    def restore(self, by: Actor) -> None:
        """Bring it back: as pending if it was still awaiting review, else as active."""
        self.move("pending" if self.held and not self.reviewed else "active", by, "restored")
