"""The part of the protocol that is read, and what is sent back."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from bot.channels.rest import Name, Text
from bot.turns.record import Turn

MODEL = "offhand"
# A client with nobody signed in may send an empty name.
User = Annotated[Name | None, BeforeValidator(lambda name: None if name == "" else name)]


class Part(BaseModel):
    type: str
    text: Text = ""


def _parts(content: object) -> object:
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


class ChatMessage(BaseModel):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: Annotated[
        list[Part], BeforeValidator(_parts, json_schema_input_type=str | list[Part] | None)
    ] = []

    @property
    def text(self) -> str:
        return "\n".join(part.text for part in self.content if part.type == "text")


class StreamOptions(BaseModel):
    include_usage: bool | None = None


class ChatRequest(BaseModel):
    """Other fields, such as `temperature` and `tools`, are ignored."""

    model_config = ConfigDict(
        coerce_numbers_to_str=True,
        json_schema_extra={
            "examples": [
                {
                    "model": MODEL,
                    "user": "alice",
                    "messages": [{"role": "user", "content": "what is 17 * 23"}],
                }
            ]
        },
    )

    model: str | None = Field(None, description="Any name gives the bot.")
    messages: list[ChatMessage] = Field(min_length=1)
    user: User = Field(
        None, description="As `user_id` elsewhere. With no user, no personal memory is read or written."
    )
    n: Literal[1] | None = None
    stream: bool | None = None
    stream_options: StreamOptions | None = None


class TokenUsage(BaseModel):
    prompt_tokens: int
    completion_tokens: int
    total_tokens: int

    @classmethod
    def of(cls, turn: Turn) -> Self:
        read, written = turn.usage.input_tokens + turn.usage.cached_tokens, turn.usage.output_tokens
        return cls(prompt_tokens=read, completion_tokens=written, total_tokens=read + written)


class Reply(BaseModel):
    role: Literal["assistant"] = "assistant"
    content: str


class Choice(BaseModel):
    index: int = 0
    message: Reply
    finish_reason: Literal["stop"] = "stop"


class ChatCompletion(BaseModel):
    id: str = Field(description="The message's id, as the /v1/messages routes take it.")
    object: Literal["chat.completion"] = "chat.completion"
    created: int
    model: str = MODEL
    choices: list[Choice]
    usage: TokenUsage


class Model(BaseModel):
    id: str = MODEL
    object: Literal["model"] = "model"
    created: int = 0
    owned_by: str = MODEL


class ModelList(BaseModel):
    object: Literal["list"] = "list"
    data: list[Model]
