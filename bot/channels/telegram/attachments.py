"""Voice notes, pictures and documents."""

from dataclasses import dataclass

from aiogram.exceptions import TelegramBadRequest, TelegramRetryAfter
from aiogram.types import Audio, Document, Message, PhotoSize, Voice

from bot.channels.telegram.client import LARGEST_FILE, Missing
from bot.channels.telegram.vision import Vision
from bot.channels.telegram.visit import Declined, Visit
from bot.channels.telegram.voice import LONGEST_SECONDS, Transcriber
from bot.errors import TooLarge
from memory.ingest import Unreadable, ingest
from memory.queue import Later

_PICTURES = ("image/jpeg", "image/png", "image/webp", "image/gif")
_LONGEST_SIDE = 1_600
MOST_PICTURES = 10


def picture_in(message: Message) -> PhotoSize | Document | None:
    if message.photo:
        fitting = [size for size in message.photo if max(size.width, size.height) <= _LONGEST_SIDE]
        return max(fitting or message.photo[:1], key=lambda size: size.width)
    document = message.document
    return document if document and document.mime_type in _PICTURES and not message.animation else None


def document_in(message: Message) -> Document | None:
    return None if message.animation or picture_in(message) else message.document


def sound_in(message: Message) -> Voice | Audio | None:
    return message.voice or message.audio


@dataclass(frozen=True, slots=True)
class Attachments:
    vision: Vision
    transcriber: Transcriber | None

    async def hear(self, visit: Visit, sound: Voice | Audio) -> str:
        if self.transcriber is None:
            raise Declined("no_voice")
        if sound.duration > LONGEST_SECONDS:
            raise Declined("voice_too_long", minutes=LONGEST_SECONDS // 60)
        name = (sound.file_name or "audio.mp3") if isinstance(sound, Audio) else "voice.ogg"
        if not (text := (await self.transcriber.transcribe(name, await _fetch(visit, sound))).strip()):
            raise Declined("voice_empty")
        return text

    async def see(self, visit: Visit, pictures: list[PhotoSize | Document], question: str) -> str:
        if not self.vision.available:
            raise Declined("no_vision")
        if len(pictures) > MOST_PICTURES:
            raise Declined("too_many_pictures", limit=MOST_PICTURES)
        if sum(one.file_size or 0 for one in pictures) > LARGEST_FILE:
            raise Declined("too_large", megabytes=LARGEST_FILE >> 20)
        files = [(getattr(one, "mime_type", "image/jpeg"), await _fetch(visit, one)) for one in pictures]
        return await self.vision.describe(visit, files, question)

    async def keep(self, visit: Visit, document: Document) -> str | None:
        """Tells the sender what became of it, and gives its name if it was kept."""
        try:
            data = await _fetch(visit, document)
            name = document.file_name or f"document {document.file_unique_id}"
            kept = await ingest(visit.kit.host.memory, visit.origin.scope, name, data)
        except Unreadable as error:
            visit.say("unreadable", cause=str(error))
        except Declined as declined:
            visit.say(declined.key, **declined.values)
        else:
            # The file's name is not the sender's own words.
            visit.say_and_note("document_kept", untrusted=True, document=kept)
            return kept.name
        return None


async def _fetch(visit: Visit, file: Voice | Audio | PhotoSize | Document) -> bytes:
    kit, too_large = visit.kit, Declined("too_large", megabytes=LARGEST_FILE >> 20)
    if (file.file_size or 0) > LARGEST_FILE:
        raise too_large
    # A file costs work before it is a message, so it has a count of its own.
    if limit := kit.host.settings.rate_limit:
        uses, left = await kit.store.count(f"telegram/files/{visit.user}", 60)
        if uses > limit:
            raise Declined("too_many", seconds=round(left) + 1)
    try:
        return await kit.client.download(file.file_id)
    except TooLarge:
        raise too_large from None
    except TelegramRetryAfter as error:
        raise Later(error.retry_after) from None
    except (TelegramBadRequest, Missing):
        raise Declined("failed") from None
