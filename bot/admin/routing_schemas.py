"""What the router's admin routes take and give."""

from collections.abc import Container
from typing import Any, Self

from pydantic import BaseModel, Field

from bot.admin.pagination import iso
from bot.channels.rest import Request, Zone
from bot.learning.estimate import Point
from bot.learning.observed import Observed
from bot.learning.precision import Measured, Source
from bot.learning.spot_checks import Status
from bot.learning.versions import Cause, Version
from bot.skills.catalog import Catalog
from router import Decision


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

    @staticmethod
    def of(decision: Decision, catalog: Catalog) -> "Tried":
        intent = catalog.intent(decision.intent, decision.language) if decision.intent else None
        return Tried(**decision.to_json(), tool=intent.tool if intent else None)


class Chosen(Request):
    ids: list[str] = Field(min_length=1, max_length=500)


class Approve(Chosen):
    intent: str | None = Field(None, max_length=200)


class Judgement(Chosen):
    status: Status = Field(description="`waiting` takes a verdict back.")


class Precision(BaseModel):
    """From the spot checks that have been judged."""

    measured: Measured = Field(description="Of the direct answers that were given.")
    measured_by_source: dict[Source, Measured]
    measured_by_intent: dict[str, Measured]
    floor: float = Field(description="The embedding stage's least confidence for an unchecked intent, or 0.")
    floor_by_intent: dict[str, float]


class VersionItem(BaseModel):
    number: int
    current: bool
    created_at: str | None
    cause: Cause | None
    restores: int | None
    intent: str | None = Field(description="The one that this version changed.")
    taught: int = Field(description="The intents that are taught, edited or turned off in it.")
    examples: int
    counter_examples: int

    @classmethod
    def of(cls, version: Version, existing: Container[str], current: bool) -> Self:
        """`existing` are the keys of the examples that have not been erased."""
        intents = [intent for key, intent in version.labels if key in existing]
        return cls(
            number=version.number,
            current=current,
            created_at=iso(version.created_at) if version.created_at else None,
            cause=version.cause,
            restores=version.restores,
            intent=version.intent,
            taught=len(version.intents),
            examples=len(intents) - intents.count(None),
            counter_examples=intents.count(None),
        )


class Versions(BaseModel):
    items: list[VersionItem]


class Quality(Precision):
    version: int
    learned: int
    refitting: bool
    auto_learn: bool
    spot_check_share: float
    audit_share: float
    asked_precision: float
    calibrated: bool
    estimated: Point | None = Field(description="At the router's own threshold, before any floor.")
    curve: list[Point] = Field(description="From the strictest threshold.")
    observed: Observed
    warnings: list[str]
    intents: list[str]
