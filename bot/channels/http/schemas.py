"""What clients send, and what they get."""

from typing import Annotated

from pydantic import AfterValidator, Field, StrictBool

from bot.channels.rest import Name, Request, Verified, Wait, Zone, example, readable
from bot.config.settings import Settings
from bot.turns.inbox import MAX_TEXT
from memory.origin import Origin

API = "api"
DEFAULT_CHAT = "default"


class NewMessage(Request):
    model_config = example(user_id="alice", text="what is 17 * 23")

    user_id: Name
    text: Annotated[str, Field(min_length=1, max_length=MAX_TEXT, strict=True), AfterValidator(readable)]
    chat_id: Name | None = Field(None, description="Each chat has its own history. Memory is the user's.")
    message_id: Name | None = Field(None, description="A repeat in the same chat returns the first result.")
    timezone: Zone | None = Field(None, examples=["Europe/Berlin"])
    context: Verified | None = Field(
        None, description="Data that you have verified. Tools get it, and the model cannot change it."
    )
    wait: Wait = 30


class ApprovalAnswer(Request):
    model_config = example(user_id="alice", approve=True)

    user_id: Name
    approve: StrictBool
    wait: Wait = 30


class Feedback(Request):
    model_config = example(good=False)

    good: StrictBool


def api_origin(settings: Settings, user_id: str, chat_id: str | None = None) -> Origin:
    scope = f"{API}:{user_id}"
    return Origin(
        scope=scope,
        chat=chat_id or DEFAULT_CHAT,
        channel=API,
        speaker=user_id,
        roles=settings.roles_of(scope),
    )
