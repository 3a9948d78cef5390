"""What the router's admin routes take and give."""

from collections.abc import Container
from typing import Any, Self

from pydantic import BaseModel, Field

from bot.admin.pagination import iso
from bot.channels.rest import Request, Zone
from bot.learning.estimate import Point
from bot.learning.observed import Observed
from bot.learning.versions import Cause, Version


class Trial(Request):
    text: str = Field(min_length=1, max_length=4_000, pattern=r"\S")
    timezone: Zone | None = None


class Tried(BaseModel):
    text: str
    intent: str | None
    stage: str | None
    confidence: float
    best: str | None
    slots: dict[str, Any]
    reason: str | None
    ask: str | None = Field(None, description="The slot that it would ask for.")
    tool: str | None


class Chosen(Request):
    ids: list[str] = Field(min_length=1, max_length=500)


class Approve(Chosen):
    intent: str | None = Field(None, max_length=200)


class VersionItem(BaseModel):
    number: int
    current: bool
    created_at: str | None
    cause: Cause | None
    restores: int | None
    examples: int
    counter_examples: int

    @classmethod
    def of(cls, version: Version, held: Container[str], current: bool) -> Self:
        """`held` are the keys of the examples that have not been erased."""
        intents = [intent for key, intent in version.labels if key in held]
        return cls(
            number=version.number,
            current=current,
            created_at=iso(version.created_at) if version.created_at else None,
            cause=version.cause,
            restores=version.restores,
            examples=len(intents) - intents.count(None),
            counter_examples=intents.count(None),
        )


class Versions(BaseModel):
    items: list[VersionItem]


class Quality(BaseModel):
    version: int
    learned: int
    refitting: bool
    auto_learn: bool
    asked_precision: float
    calibrated: bool
    estimated: Point | None = Field(description="At the router's own threshold.")
    curve: list[Point] = Field(description="From the strictest threshold.")
    observed: Observed
    warnings: list[str]
    intents: list[str]
