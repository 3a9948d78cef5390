"""A split paste, an album or a run of forwards is one turn. Nothing marks its end, so it waits a moment."""

import asyncio
import time

from aiogram.types import Message

from bot.channels.telegram.parsing import is_foreign, parse_update, place_of
from memory.store import Document, Job, Put, Store

PARTS = "telegram-arrivals"  # Messages whose jobs have not run, where an earlier one's job can see them.
QUIET = 1.0
NEARLY_FULL = 3_500  # Telegram's apps cut a paste at a break shortly before 4,096.
MOST_PARTS = 100
_KEPT = 7 * 86_400


def part_key(message_id: int) -> str:
    return f"{message_id:012}"


def part_record(update: Document) -> list[Put]:
    message = update.get("message")
    if not isinstance(message, dict) or type(message.get("message_id")) is not int:
        return []
    return [Put(PARTS, part_key(message["message_id"]), {"update": update}, ttl=_KEPT)]


def mark_taken(message: Message) -> Put:
    return Put(PARTS, part_key(message.message_id), {}, ttl=_KEPT)


async def was_taken(store: Store, job: Job, message: Message) -> bool:
    record = await store.get(job.scope, PARTS, part_key(message.message_id))
    return record is not None and not record.value


async def gather(store: Store, job: Job, first: Message) -> list[Message]:
    parts, last_news = [first], time.monotonic()
    while _may_go_on(parts[-1]) and len(parts) < MOST_PARTS:
        records = await store.scan(job.scope, PARTS, after=part_key(parts[-1].message_id), limit=20)
        later = (parse_update(record.value["update"]).message for record in records if record.value)
        if following := next((one for one in later if one and _same_sender(first, one)), None):
            if not _continues(parts[-1], following):
                break
            parts.append(following)
            last_news = time.monotonic()
        elif time.monotonic() - last_news > QUIET:
            break
        else:
            await asyncio.sleep(0.1)
    return parts


def _may_go_on(message: Message) -> bool:
    return bool(message.media_group_id or message.forward_origin) or len(message.text or "") >= NEARLY_FULL


def _same_sender(first: Message, other: Message) -> bool:
    senders = [message.from_user and message.from_user.id for message in (first, other)]
    return senders[0] == senders[1] and place_of(first) == place_of(other)


def _continues(last: Message, other: Message) -> bool:
    if last.media_group_id and last.media_group_id == other.media_group_id:
        return True
    if (other.date - last.date).total_seconds() > 2 or is_foreign(last) != is_foreign(other):
        return False
    commanding = any(mark.type == "bot_command" and mark.offset == 0 for mark in other.entities or ())
    return is_foreign(last) or bool(last.text and other.text and not commanding)
