"""From Telegram's messages to a turn's input: the speaker's own words, and apart from them anyone else's."""

from aiogram.types import Message, User

from bot.channels.telegram.attachments import Attachments, document_in, picture_in, sound_in
from bot.channels.telegram.cards import Latest
from bot.channels.telegram.parsing import author_of, is_foreign, replied, without_mention, words_of
from bot.channels.telegram.styled import LONGEST
from bot.channels.telegram.visit import Declined, Visit


def has_files(message: Message) -> bool:
    return bool(picture_in(message) or sound_in(message) or document_in(message))


async def compose(visit: Visit, parts: list[Message], me: User, files: Attachments) -> tuple[str, str] | None:
    """None when there is nothing left for a turn to answer."""
    own, quoted, kept = "", [], []
    for part in parts:
        words, sound = words_of(part), sound_in(part)
        if not (part.text or has_files(part)):
            raise Declined("unsupported")
        heard = await files.hear(visit, sound) if sound else ""
        if is_foreign(part):
            said = "\n".join(filter(None, (words, heard)))
            quoted += [f"Forwarded from {author_of(part)}:\n{said}"] if said else []
        elif part.audio:  # A file may be anyone's voice.
            own, quoted = _joined(own, words), [*quoted, f"A recording:\n{heard}"]
        else:
            own = _joined(_joined(own, words), heard)
    own = without_mention(own, me)
    other = replied(parts[0])
    pictures = [picture for one in (*parts, other) if one and (picture := picture_in(one))]
    if pictures:
        quoted.append(f"A picture, as a vision model describes it:\n{await files.see(visit, pictures, own)}")
    for document in filter(None, map(document_in, parts)):
        kept.append(await files.keep(visit, document))
    if kept and not (any(kept) and own) and not pictures:
        return None
    quoted += [f"The document {name} was attached, and is now among the notes." for name in kept if name]
    quoted += await _context(visit, parts[0], me, files)
    if not (own or quoted):
        raise Declined("yes")
    return own, "\n\n".join(quoted)


def _joined(before: str, after: str) -> str:
    """An app cuts a paste at a break, which it drops, unless it finds none."""
    cut_short = len(before) % LONGEST != 0
    return before + ("\n" if before and after and cut_short else "") + after


async def _context(visit: Visit, message: Message, me: User, files: Attachments) -> list[str]:
    other = replied(message)
    if message.quote:
        return [f"Quoting {author_of(other) if other else 'another chat'}:\n{message.quote.text}"]
    if other is None:
        return []
    # The history has the bot's last message, and a reply to it is how a group addresses the bot.
    ours = other.from_user is not None and other.from_user.id == me.id
    if ours and other.message_id in (await Latest.load(visit.kit.store, visit.origin)).messages:
        return []
    sound = sound_in(other)
    heard = await files.hear(visit, sound) if sound else ""
    name = other.document.file_name if other.document else None
    said = "\n".join(filter(None, (words_of(other), heard, name)))
    return [f"In reply to {'the assistant' if ours else author_of(other)}:\n{said}"] if said else []
