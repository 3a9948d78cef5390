"""Reading Telegram's messages: whose words they are, and whether they are for the bot."""

import re
from collections.abc import Iterator
from typing import Any

from aiogram.types import Chat, Message, MessageEntity, Update, User
from pydantic import ValidationError

from bot.channels.telegram.chats import Place
from bot.turns.commands.table import COMMANDS
from memory.store import Document

MENU = (
    "help",
    "new",
    "stop",
    "memory",
    "forget",
    "reminders",
    "calendar",
    "routines",
    "household",
    "tasks",
    "plan",
    "usage",
    "settings",
    "language",
    "why",
)
_COMMAND = re.compile(r"/([A-Za-z0-9_]+)(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
_ENVELOPE = ("message_id", "date", "chat", "from", "sender_chat", "message_thread_id", "is_topic_message")
_SENT_BY_PEOPLE = (
    "text", "photo", "voice", "audio", "document", "location", "venue", "video", "video_note", "animation",
    "sticker", "contact", "poll", "dice", "game", "story", "checklist", "paid_media", "live_photo", "unknown",
)  # fmt: skip
_LONGEST_NAME = 64
_FOREIGN = ("forward_origin", "via_bot")


def parse_update(raw: Document) -> Update:
    """A message with a part that aiogram cannot read is kept without it, so its sender still hears back."""
    raw = simplified(raw)
    try:
        return Update.model_validate(raw)
    except ValidationError:
        if not isinstance(message := raw.get("message"), dict):
            raise
    words = () if any(name in message for name in _FOREIGN) else ("text",)
    kept = {name: message[name] for name in (*_ENVELOPE, *words) if name in message}
    return Update.model_validate(raw | {"message": kept})


def command_of(message: Message, me: User) -> tuple[str, str] | None:
    """The name and the argument. A forwarded command is only text."""
    text = re.sub(rf"\A@{me.username}\s+", "", (message.text or "").strip(), flags=re.IGNORECASE)
    found = None if is_foreign(message) else _COMMAND.fullmatch(text)
    if found is None or (found[2] or me.username or "").lower() != (me.username or "").lower():
        return None
    return found[1].lower(), found[3] or ""


def is_service(message: Message) -> bool:
    """A note by Telegram itself, as of a pinned message. An unknown kind counts as a person's message."""
    return message.content_type not in _SENT_BY_PEOPLE


def place_of(message: Message) -> Place:
    """A thread id also marks a chain of replies, and the General topic has none."""
    return Place(message.chat.id, message.message_thread_id if message.is_topic_message else None)


def name_of(sender: User | Chat) -> str:
    return " ".join(sender.full_name.split())[:_LONGEST_NAME]


def is_foreign(message: Message) -> bool:
    return bool(message.forward_origin or message.via_bot)


def sender_of(message: Message) -> User | Chat | None:
    """An anonymous admin speaks as the group. Bots, and channels to hide behind, get no answer."""
    if message.sender_chat:
        return message.sender_chat if message.sender_chat.id == message.chat.id else None
    return message.from_user if message.from_user and not message.from_user.is_bot else None


def replied(message: Message) -> Message | None:
    """In a topic, a message that answers no other is given as a reply to the topic's opening."""
    other = message.reply_to_message
    return None if other is None or other.forum_topic_created else other


def is_addressed(message: Message, me: User) -> bool:
    if message.chat.type == "private":
        return True
    if is_foreign(message):
        return False
    if command := command_of(message, me):
        if command[0] in (*COMMANDS, "start"):
            return True
    elif _COMMAND.fullmatch(message.text or ""):
        return False  # Another bot's.
    other, marks = replied(message), message.entities or message.caption_entities or ()
    return bool(
        (other and other.from_user and other.from_user.id == me.id)
        or re.search(rf"@{me.username}\b", message.text or message.caption or "", re.IGNORECASE | re.ASCII)
        or any(_mentions(mark, me) for mark in marks)
    )


def _mentions(mark: MessageEntity, me: User) -> bool:
    """An app may send a mention as the bot's name, with its id or a link behind it."""
    return mark.url == f"tg://user?id={me.id}" or (mark.user is not None and mark.user.id == me.id)


def words_of(message: Message, me: User | None = None) -> str:
    """Its text, with the address of each link that hides behind words, and each mention of `me` as @name."""
    text, marks = message.text or message.caption or "", message.entities or message.caption_entities or ()
    data = text.encode("utf-16-le", "replace")
    for mark in sorted(marks, key=lambda mark: -mark.offset):
        start, end = 2 * mark.offset, 2 * (mark.offset + mark.length)
        if me and _mentions(mark, me):
            data = data[:start] + f"@{me.username}".encode("utf-16-le") + data[end:]
        elif mark.url:
            data = data[:end] + f" ({mark.url})".encode("utf-16-le", "replace") + data[end:]
    return data.decode("utf-16-le", "replace")


def without_mention(text: str, me: User) -> str:
    """Where it only addresses the bot. Within a sentence it is a word of that sentence."""
    name = rf"@{me.username}\b"
    opening = rf"\A\s*(?:(?:hey|hi|hello|ok)[\s,]+(?={name}[\s,:]+\S))?{name}[\s,:，：]*"
    pattern = rf"{opening}|[\s,，]*{name}(?=[\s,]*(?:please|thanks)?[\s?!.？！。]*\Z)|(?<=\w){name}"
    return re.sub(pattern, "", text, flags=re.IGNORECASE | re.ASCII).strip()


def author_of(message: Message) -> str:
    """Who wrote it, also if it was forwarded."""
    source = message.forward_origin
    for name in ("sender_user", "sender_chat", "chat") if source else ():
        if author := getattr(source, name, None):
            return name_of(author)
    author = message.via_bot or message.sender_chat or message.from_user
    return getattr(source, "sender_user_name", None) or (name_of(author) if author else "someone")


def simplified(value: Any) -> Any:
    """Rich messages as plain ones."""
    if not isinstance(value, dict):
        return value
    fields = {name: simplified(part) for name, part in value.items() if name != "rich_message"}
    return (
        fields | {"text": "".join(_texts(value["rich_message"])).strip()}
        if "rich_message" in value
        else fields
    )


def _texts(value: Any, wanted: bool = False) -> Iterator[str]:
    if isinstance(value, str) and wanted:
        yield value
    elif isinstance(value, list):
        for part in value:
            yield from _texts(part, wanted)
    elif isinstance(value, dict):
        for name, part in value.items():
            yield from _texts(part, name in ("text", "expression", "summary"))
        yield "" if wanted else "\n"
