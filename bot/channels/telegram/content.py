"""A message's content as a turn's input: the speaker's own words, and apart from them anyone else's."""

from dataclasses import dataclass

from aiogram.types import Message, User

from bot.channels.interaction import Declined, Interaction
from bot.channels.media.attachments import Attachments, File
from bot.channels.telegram.parsing import author_of, is_foreign, replied, without_mention, words_of
from bot.channels.telegram.sent import LastSent
from bot.channels.telegram.styled import LONGEST
from memory.store import Store

_PICTURES = ("image/jpeg", "image/png", "image/webp", "image/gif")
_LONGEST_SIDE = 1_600


@dataclass(frozen=True, slots=True)
class Content:
    store: Store
    files: Attachments

    async def read(self, interaction: Interaction, parts: list[Message], me: User) -> tuple[str, str] | None:
        """The text and what it quotes. None when there is nothing left for a turn to answer."""
        own, quoted = "", []
        for part in parts:
            if not (part.text or has_files(part)):
                raise Declined("unsupported")
            words, heard = words_of(part, me), await self._spoken(interaction, part)
            if is_foreign(part):
                said = "\n".join(filter(None, (words, heard)))
                quoted += [f"Forwarded from {author_of(part)}:\n{said}"] if said else []
            elif part.audio:  # A file may be anyone's voice.
                own, quoted = _joined(own, words), [*quoted, f"A recording:\n{heard}"]
            else:
                own = _joined(_joined(own, words), heard)
        own = without_mention(own, me)
        pictures = [picture for one in (*parts, replied(parts[0])) if one and (picture := _picture(one))]
        if pictures:
            seen = await self.files.describe(interaction, pictures, own)
            quoted.append(f"A picture, as a vision model describes it:\n{seen}")
        kept = [await self.files.keep(interaction, file) for file in filter(None, map(_document, parts))]
        if kept and not (any(kept) and own) and not pictures:
            return None
        quoted += [f"The document {name} was attached, and is now among the notes." for name in kept if name]
        quoted += await self._replied_to(interaction, parts[0], me)
        if not (own or quoted):
            raise Declined("yes")
        return own, "\n\n".join(quoted)

    async def _replied_to(self, interaction: Interaction, message: Message, me: User) -> list[str]:
        other = replied(message)
        if message.quote:
            return [f"Quoting {author_of(other) if other else 'another chat'}:\n{message.quote.text}"]
        if other is None:
            return []
        # The history has the bot's last message, and a reply to it is how a group addresses the bot.
        ours = other.from_user is not None and other.from_user.id == me.id
        if ours and other.message_id in (await LastSent.load(self.store, interaction.origin)).messages:
            return []
        name = other.document.file_name if other.document else None
        said = "\n".join(filter(None, (words_of(other), await self._spoken(interaction, other), name)))
        return [f"In reply to {'the assistant' if ours else author_of(other)}:\n{said}"] if said else []

    async def _spoken(self, interaction: Interaction, message: Message) -> str:
        if (sound := message.voice or message.audio) is None:
            return ""
        name = (message.audio.file_name or "audio.mp3") if message.audio else "voice.ogg"
        file = File(sound.file_id, name, sound.file_size or 0, seconds=sound.duration)
        return await self.files.transcribe(interaction, file)


def has_files(message: Message) -> bool:
    return bool(message.voice or message.audio or _picture(message) or _document(message))


def _picture(message: Message) -> File | None:
    if message.photo:
        fitting = [size for size in message.photo if max(size.width, size.height) <= _LONGEST_SIDE]
        photo = max(fitting or message.photo[:1], key=lambda size: size.width)
        return File(photo.file_id, "photo.jpg", photo.file_size or 0, "image/jpeg")
    return file if (file := _file(message)) and file.media_type in _PICTURES else None


def _document(message: Message) -> File | None:
    return None if _picture(message) else _file(message)


def _file(message: Message) -> File | None:
    if (sent := message.document) is None or message.animation:  # A GIF comes as both.
        return None
    name = sent.file_name or f"document {sent.file_unique_id}"
    return File(sent.file_id, name, sent.file_size or 0, sent.mime_type or "")


def _joined(before: str, after: str) -> str:
    """Apps split a long paste at a line break and drop the break. A part of full length was cut mid-line."""
    cut_short = len(before) % LONGEST != 0
    return before + ("\n" if before and after and cut_short else "") + after
