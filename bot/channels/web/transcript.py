"""What a chat's pages show. It is kept in the user's scope, so that any tab and any process can read it."""

from collections.abc import Callable

from pydantic import BaseModel

from bot.channels.ticks import TICK, Ticks
from bot.channels.web.markdown import Node, tree
from memory.outgoing import Outgoing
from memory.store import Document, Emit, Operation, Put, Record

MESSAGES = "web-messages"
CHANGED = Emit("web-chat", {})  # Wakes the pages that are open.
RETENTION = 30 * 86_400
PAGE = 50


class Said(BaseModel):
    """A message of the user's."""

    text: str
    id: str  # The page's own, by which it knows that the message has arrived.


class Message(BaseModel):
    said: Said | None = None
    outgoing: Outgoing | None = None
    tapped: list[str] = []

    def save(self, key: str) -> list[Operation]:
        return [
            Put(MESSAGES, key, self.model_dump(mode="json", exclude_defaults=True), ttl=RETENTION),
            CHANGED,
        ]

    def spent(self, action: str) -> bool:
        """A message takes a tick for each item, one rating, and one of its other buttons."""
        return _group(action) in map(_group, self.tapped)


def _group(action: str) -> str:
    return action if action.startswith(TICK) else "rating" if action in ("good", "bad") else "other"


def body(text: str, markdown: bool) -> list[Node]:
    return tree(text) if markdown else [["p", {"class": "plain"}, text]]


def shown(record: Record, text: Callable[[str], str]) -> Document:
    """A message as the page takes it. Only this leaves the server, never the whole `Outgoing`."""
    message = Message.model_validate(record.value)
    common = {"key": record.key, "at": int(record.key[:14], 16) // 1_000}
    if said := message.said:
        return common | {"kind": "user", "id": said.id, "body": body(said.text, False)}
    outgoing = message.outgoing
    assert outgoing
    ticks = Ticks.of(outgoing)
    labels = {name: label for row in ticks.rows() for name, label in row} if ticks else {}
    labels |= outgoing.named_choices | {action: text(f"button.{action}") for action in outgoing.actions}
    return common | {
        "kind": outgoing.kind,
        "turn": outgoing.turn,
        "body": body(outgoing.text, outgoing.markdown),
        "sources": [source.model_dump() for source in outgoing.sources],
        "file": outgoing.data.get("file") if outgoing.kind == "reply" else None,
        "buttons": [
            {"action": action, "label": label, "tapped": action in message.tapped}
            for action, label in labels.items()
            if action in message.tapped or not message.spent(action)
        ],
    }
