"""What the JSON APIs share, whether they serve a channel or the operator."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, Self

from fastapi import APIRouter, Response, Security
from fastapi.security import HTTPBearer
from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from pydantic_core import from_json, to_json

from bot.config.settings import zone_name
from bot.turns.record import Path, Status, Turn
from memory.ids import public_id
from memory.outgoing import Cited

LONGEST_WAIT = 300
MAX_CONTEXT = 65_536
MAX_DEPTH = 32


def _plain(context: dict[str, Any]) -> dict[str, Any]:
    level: list[Any] = [context]
    for _ in range(MAX_DEPTH):
        inner = (
            value.values() if isinstance(value, dict) else value
            for value in level
            if isinstance(value, dict | list)
        )
        level = [value for values in inner for value in values]
    if level:
        raise ValueError(f"is nested more than {MAX_DEPTH} deep")
    try:
        from_json(packed := to_json(context), allow_inf_nan=False)
    except ValueError:
        raise ValueError("holds a number that is not finite, or text that is not valid Unicode") from None
    if len(packed) > MAX_CONTEXT:
        raise ValueError(f"is over {MAX_CONTEXT:,} bytes")
    return context


def readable(text: str) -> str:
    if re.search(r"[\x00\ud800-\udfff]", text):
        raise ValueError("holds a NUL character, or text that is not valid Unicode")
    return text


Name = Annotated[
    str, Field(min_length=1, max_length=256, pattern=r"^[^\x00-\x1f]*[^\x00-\x1f\s][^\x00-\x1f]*$")
]
Text = Annotated[str, AfterValidator(readable)]
Verified = Annotated[dict[str, Any], AfterValidator(_plain)]
Zone = Annotated[str, Field(max_length=64), AfterValidator(zone_name)]
Wait = Annotated[float, Field(ge=0, le=LONGEST_WAIT, description="Seconds to wait for the result.")]


def example(**fields: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [fields]})


class Request(BaseModel):
    # Ids are often numbers in the caller's own system. A misspelt field is refused, not dropped.
    model_config = ConfigDict(coerce_numbers_to_str=True, extra="forbid", allow_inf_nan=False)


class Usage(BaseModel):
    model_calls: int
    input_tokens: int = Field(
        description="Fresh ones. Those read from the provider's cache are counted apart."
    )
    cached_tokens: int
    output_tokens: int
    cost: float | None = Field(description="US dollars, or null if a model's price is unknown.")


class WaitingApproval(BaseModel):
    id: str
    summary: str


class Result(BaseModel):
    """Expect new fields, and new values of `status` and `path`."""

    model_config = example(
        id="065e0c2b7a1f40a1b2c3d4.YXBpOmFsaWNl",
        status="done",
        reply="17 * 23 = 391",
        path="pattern",
        intent="calc.evaluate",
        confidence=1.0,
        usage={"model_calls": 0, "input_tokens": 0, "cached_tokens": 0, "output_tokens": 0, "cost": 0.0},
    )

    id: str
    status: Status
    reply: str | None
    path: Path | None
    intent: str | None
    confidence: float | None
    usage: Usage
    task_id: str | None = None
    approval: WaitingApproval | None = None
    choices: list[str] = Field([], description="Answers to offer. Send the one picked as a message.")
    sources: list[Cited] = Field([], description="The documents that the reply drew on. Show them with it.")

    @classmethod
    def of(cls, turn: Turn) -> Self:
        spent = turn.usage
        approval = None
        if turn.status == "waiting_approval" and turn.approval:
            approval = WaitingApproval(
                id=public_id(turn.origin.scope, turn.approval), summary=turn.approval_summary or ""
            )
        return cls(
            id=turn.id,
            status=turn.status,
            reply=turn.reply,
            path=turn.path,
            intent=turn.intent,
            confidence=turn.confidence,
            usage=Usage(
                **spent.model_dump(), cost=None if spent.unpriced_calls else spent.microdollars / 1e6
            ),
            task_id=turn.id if turn.task else None,
            approval=approval,
            choices=turn.choices,
            sources=turn.sources,
        )


class Problem(BaseModel):
    detail: str = Field(description="The cause.")


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, for the cause given."},
    503: {"model": Problem, "description": "The store is down. Send it again, with the same message_id."},
}
PENDING: dict[int | str, dict[str, Any]] = {202: {"model": Result, "description": "Still pending."}}


def result_of(turn: Turn, response: Response) -> Result:
    response.status_code = 202 if turn.status == "pending" else 200
    return Result.of(turn)


def behind_token(prefix: str, scheme: str, routers: Sequence[APIRouter]) -> APIRouter:
    """The server checks the token, by path. This tells the API's docs of it."""
    documented = [Security(HTTPBearer(scheme_name=scheme, auto_error=False))]
    whole = APIRouter(prefix=prefix, dependencies=documented, responses=DOCUMENTED)
    for router in routers:
        whole.include_router(router)
    return whole
