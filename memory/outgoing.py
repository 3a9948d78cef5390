"""A message on its way to a chat."""

from typing import Any, Literal

from pydantic import BaseModel

from memory.origin import Origin
from memory.store import Enqueue

DELIVER = "deliver"
CALLBACK = "callback"

Action = Literal[
    "approve",
    "deny",
    "admit",
    "refuse",
    "take",
    "hand_back",
    "undo",
    "wrong",
    "snooze",
    "done",
    "decline",
    "good",
    "bad",
]


class Cited(BaseModel, frozen=True):
    """A document that a reply drew on."""

    name: str
    place: str | None = None  # Its page, line or row.


class Outgoing(BaseModel):
    """What the bot says to a chat, in a form that any channel can deliver."""

    origin: Origin
    text: str
    kind: str = "notice"  # Or "reply", "alert", "handoff", "knock", or the skill that spoke first.
    markdown: bool = False  # A model's text is. A template's is not, so users' text in it stays as written.
    turn: str | None = None
    approval: str | None = None  # The public id of an approval that this chat may answer.
    reply_to: str | None = None  # The channel's id of the message being answered.
    data: dict[str, Any] = {}
    actions: list[Action] = []  # What the reader can do about it. Filled in as it is delivered.
    choices: list[str] = []  # Answers to pick from. The one picked counts as the reader's next message.
    sources: list[Cited] = []  # A reply's. Filled in as it is delivered.

    @property
    def named_choices(self) -> dict[str, str]:
        return {f"choice:{number}": text for number, text in enumerate(self.choices, 1)}

    def enqueue(self) -> Enqueue:
        payload = self.model_dump(mode="json", exclude_defaults=True)
        return Enqueue(DELIVER, self.origin.lane(DELIVER), payload, self.origin.channel)
