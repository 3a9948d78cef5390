"""What the memory routes take and give."""

from datetime import UTC, datetime
from typing import Annotated, Literal, Self, get_args

from fastapi import HTTPException, Query
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from memory.entries import Entry, Kind, Source, Status
from memory.entries.entry import LONGEST_TEXT, Change, tidy
from memory.entries.listing import Filter
from memory.entries.review import Verdict
from memory.entries.scopes import checked_scope
from memory.entries.uses import Outcome
from memory.ids import public_id

MOST_ITEMS = 10_000
_IF_UNCHANGED = "An entry is approved, edited or promoted only if it still has this `version`."


def _text(text: str) -> str:
    if not 0 < len(text := tidy(text)) <= LONGEST_TEXT:
        raise ValueError(f"a text needs 1 to {LONGEST_TEXT} characters, not {len(text)}")
    return text


def _moment(moment: datetime) -> datetime:
    if not 1900 <= moment.year <= 2200:
        raise ValueError("the year must be between 1900 and 2200")
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


Scope = Annotated[str, AfterValidator(checked_scope)]
Text = Annotated[str, AfterValidator(_text)]
Moment = Annotated[datetime, AfterValidator(_moment)]


def message_id(scope: str, turn: str | None) -> str | None:
    """A turn as the rest of the API names it."""
    return public_id(scope, turn) if turn else None


def version_of(entry: Entry) -> str:
    return f"{entry.status}-{entry.checksum:08x}"


class NewItem(BaseModel):
    scope: Scope
    kind: Kind
    text: Text
    created_at: Moment | None = None


class NewItems(BaseModel):
    items: list[NewItem] = Field(max_length=MOST_ITEMS)


class Patch(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: Text | None = None
    status: Verdict | None = None
    reviewed: bool = True
    scope: Literal["global"] | None = Field(None, description="Promotes a copy, which is given back.")
    version: str | None = Field(None, description=_IF_UNCHANGED)

    @model_validator(mode="after")
    def _meaningful(self) -> Self:
        if not self.model_dump(exclude_unset=True, exclude_none=True, exclude={"version"}):
            raise ValueError("give text, status, reviewed or scope")
        if self.scope and self.status not in (None, "active"):
            raise ValueError(f"an entry cannot be both promoted and {self.status}")
        return self


class Bulk(BaseModel):
    ids: list[str] = Field(min_length=1, max_length=1000)
    action: Literal["approve", "reject", "promote", "delete", "undo"]
    versions: dict[str, str] = Field({}, description=f"By id. {_IF_UNCHANGED}")


class Item(BaseModel):
    id: str
    scope: str
    kind: Kind
    text: str
    status: Status
    created_at: datetime
    source: Source
    speaker: str
    speaker_name: str
    untrusted: bool
    reviewed: bool
    edited: bool
    general: str | None
    supersedes: list[str]
    version: str = Field(description="It changes with the text and the status.")

    @classmethod
    def of(cls, entry: Entry, **more: object) -> Self:
        supersedes = [public_id(entry.scope, key) for key in entry.supersedes]
        source = entry.source.model_copy(update={"turn": message_id(entry.scope, entry.source.turn)})
        shown = {"id": entry.id, "supersedes": supersedes, "source": source, "version": version_of(entry)}
        return cls.model_validate(dict(entry) | shown | more)


class Used(BaseModel):
    turn: str
    scope: str
    at: datetime
    outcome: Outcome


class Reviewed(Item):
    global_copy: Item | None = Field(None, description="Its copy in `global`, if it was promoted.")


class Detail(Reviewed):
    history: list[Change]
    uses: list[Used]


class Ranked(Item):
    score: float
    relevant: bool = Field(description="Whether it clears the relevance floor.")


class Items(BaseModel):
    items: list[Item]


class ItemPage(Items):
    next_cursor: str | None


class Ranks(BaseModel):
    items: list[Ranked]


class Done(BaseModel):
    items: list[Reviewed]
    failed: dict[str, str] = Field(description="The cause, for each id that was left as it was.")


def filters(
    scope: Scope | None = None,
    kind: Annotated[list[str] | None, Query(description="Several may be joined by commas.")] = None,
    status: Annotated[list[str] | None, Query(description="Several may be joined by commas.")] = None,
    reviewed: bool | None = None,
    since: Moment | None = None,
    q: str = "",
) -> Filter:
    kinds, statuses = _choices("kind", kind, get_args(Kind)), _choices("status", status, get_args(Status))
    return Filter(scope, kinds, statuses, reviewed, since, q.split())


def _choices(name: str, given: list[str] | None, allowed: tuple[str, ...]) -> set[str]:
    chosen = {word.strip() for part in given or () for word in part.split(",")} - {""}
    if unknown := chosen.difference(allowed):
        raise HTTPException(422, f"{name} must be one of {', '.join(allowed)}, not {min(unknown)!r}")
    return chosen
