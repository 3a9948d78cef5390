"""What clients send, and what they get."""

import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool
from pydantic_core import from_json, to_json

from bot.config.settings import Settings, zone_name
from bot.turns.inbox import MAX_TEXT
from bot.turns.record import Path, Status, Turn
from memory.ids import public_id
from memory.origin import Origin

API = "api"
DEFAULT_CHAT = "default"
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


def _readable(text: str) -> str:
    if re.search(r"[\x00\ud800-\udfff]", text):
        raise ValueError("holds a NUL character, or text that is not valid Unicode")
    return text


Name = Annotated[
    str, Field(min_length=1, max_length=256, pattern=r"^[^\x00-\x1f]*[^\x00-\x1f\s][^\x00-\x1f]*$")
]
Text = Annotated[str, AfterValidator(_readable)]
Zone = Annotated[str, Field(max_length=64), AfterValidator(zone_name)]
Wait = Annotated[float, Field(ge=0, le=LONGEST_WAIT, description="Seconds to wait for the result.")]


def _example(**fields: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [fields]})


class Request(BaseModel):
    # Ids are often numbers in the caller's own system. A misspelt field is refused, not dropped.
    model_config = ConfigDict(coerce_numbers_to_str=True, extra="forbid", allow_inf_nan=False)


class NewMessage(Request):
    model_config = _example(user_id="alice", text="what is 17 * 23")

    user_id: Name
    text: Annotated[str, Field(min_length=1, max_length=MAX_TEXT, strict=True), AfterValidator(_readable)]
    chat_id: Name | None = Field(None, description="Each chat has its own history. Memory is the user's.")
    message_id: Name | None = Field(None, description="A repeat in the same chat returns the first result.")
    timezone: Zone | None = Field(None, examples=["Europe/Berlin"])
    context: Annotated[dict[str, Any], AfterValidator(_plain)] | None = Field(
        None, description="Data that you have verified. Tools get it, and the model cannot change it."
    )
    wait: Wait = 30


class ApprovalAnswer(Request):
    model_config = _example(user_id="alice", approve=True)

    user_id: Name
    approve: StrictBool
    wait: Wait = 30


class Feedback(Request):
    model_config = _example(good=False)

    good: StrictBool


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

    model_config = _example(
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
        )


class Problem(BaseModel):
    detail: str = Field(description="The cause.")


def api_origin(settings: Settings, user_id: str, chat_id: str | None = None) -> Origin:
    scope = f"{API}:{user_id}"
    return Origin(
        scope=scope,
        chat=chat_id or DEFAULT_CHAT,
        channel=API,
        speaker=user_id,
        roles=settings.roles_of(scope),
    )
