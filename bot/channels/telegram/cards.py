"""What each message of the bot's stands for. Buttons carry only an action, so nothing in them is trusted."""

from typing import Any, Literal

from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup
from pydantic import BaseModel

from bot.channels.telegram.kit import Kit
from bot.turns.record import RETENTION, Turn
from memory.origin import Origin
from memory.outgoing import Outgoing
from memory.store import Put, Store

CARDS = "telegram-messages"  # By chat and message.
LATEST = "telegram-latest"  # By chat and topic.
CARD_DELAY = 0.5  # A card is stored just after its message is sent.

Action = Literal["approve", "deny", "admit", "refuse", "undo", "wrong", "snooze", "done", "good", "bad"]


class Card(BaseModel):
    origin: Origin
    turn: str | None = None
    approval: str | None = None
    data: dict[str, Any] = {}
    actions: list[Action] = []

    @classmethod
    def of(cls, outgoing: Outgoing, turn: Turn | None, has_model: bool) -> "Card":
        fields = outgoing.model_dump(include={"origin", "turn", "approval", "data"})
        return cls(**fields, actions=_actions(outgoing, turn, has_model))

    def save(self, chat: int, message: int) -> Put:
        return Put(
            CARDS, f"{chat}/{message}", self.model_dump(mode="json", exclude_defaults=True), ttl=RETENTION
        )

    def keyboard(self, kit: Kit, language: str) -> InlineKeyboardMarkup | None:
        row = [
            InlineKeyboardButton(text=kit.text(f"button.{action}", language), callback_data=action)
            for action in self.actions
        ]
        return InlineKeyboardMarkup(inline_keyboard=[row]) if row else None


class Latest(BaseModel):
    """The last thing that the bot said in a chat."""

    messages: list[int] = []
    offer: int | None = None  # The reply whose buttons go when the next one comes.

    @classmethod
    async def load(cls, store: Store, origin: Origin) -> "Latest":
        record = await store.get(origin.scope, LATEST, origin.chat)
        return cls.model_validate(record.value) if record else cls()

    def save(self, origin: Origin) -> Put:
        return Put(LATEST, origin.chat, self.model_dump(), ttl=RETENTION)


async def find_card(store: Store, scope: str, chat: int, message: int) -> Card | None:
    record = await store.get(scope, CARDS, f"{chat}/{message}")
    return Card.model_validate(record.value) if record else None


def _actions(outgoing: Outgoing, turn: Turn | None, has_model: bool) -> list[Action]:
    if outgoing.approval:
        return ["approve", "deny"]
    if outgoing.kind == "knock":
        return ["admit", "refuse"]
    if outgoing.kind == "reminder":
        return ["snooze", "done"]
    if outgoing.kind != "reply" or turn is None or not turn.over:
        return []
    actions: list[Action] = ["undo"] if turn.undoable else []
    if turn.direct:
        routed = not (turn.command or turn.message.intent or (turn.intent or "").startswith("smalltalk."))
        # Not under "Stopped.", nor once the speaker has seen the call and said yes or no to it.
        doubtful = routed and turn.status == "done" and not turn.approval
        return [*actions, "wrong"] if doubtful and has_model else actions
    return [*actions, "good", "bad"] if turn.markdown else actions
