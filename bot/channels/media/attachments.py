"""The files that come with a message."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.channels.interaction import Declined, Interaction
from bot.channels.media.settings import media_settings
from bot.channels.media.vision import Vision
from bot.channels.media.voice import LONGEST_SECONDS, open_transcriber
from bot.errors import TooLarge
from bot.turns.host import Host
from memory.ingest import Unreadable, ingest

MOST_PICTURES = 10


@dataclass(frozen=True, slots=True)
class File:
    """What the sender's app says of a file, so that it can be refused before it is fetched."""

    id: str
    name: str
    size: int
    media_type: str = ""
    seconds: float = 0


class Attachments:
    """Turns files into what a turn can use. `download` takes a file's id, and may raise `TooLarge`."""

    def __init__(self, host: Host, download: Callable[[str], Awaitable[bytes]], largest: int) -> None:
        own = media_settings(host.settings)
        self._host, self._download, self._largest = host, download, largest
        self._transcriber = open_transcriber(host.settings, own)
        self._vision = Vision(host, own.vision_model)

    async def transcribe(self, interaction: Interaction, sound: File) -> str:
        if self._transcriber is None:
            raise Declined("no_voice")
        if sound.seconds > LONGEST_SECONDS:
            raise Declined("voice_too_long", minutes=LONGEST_SECONDS // 60)
        data = await self._fetch(interaction, sound)
        if not (text := (await self._transcriber.transcribe(sound.name, data)).strip()):
            raise Declined("voice_empty")
        return text

    async def describe(self, interaction: Interaction, pictures: list[File], question: str) -> str:
        if not self._vision.available:
            raise Declined("no_vision")
        if len(pictures) > MOST_PICTURES:
            raise Declined("too_many_pictures", limit=MOST_PICTURES)
        if sum(picture.size for picture in pictures) > self._largest:
            raise self._too_large()
        files = [(picture.media_type, await self._fetch(interaction, picture)) for picture in pictures]
        return await self._vision.describe(interaction.origin, files, question)

    async def keep(self, interaction: Interaction, document: File) -> str | None:
        """Tells the sender what became of it, and gives its name if it was kept."""
        try:
            data = await self._fetch(interaction, document)
            kept = await ingest(self._host.memory, interaction.origin.scope, document.name, data)
        except Unreadable as error:
            interaction.say("unreadable", cause=str(error))
        except Declined as declined:
            interaction.say(declined.key, **declined.values)
        else:
            # The file's name is not the sender's own words.
            interaction.say_and_note("document_kept", untrusted=True, document=kept)
            return kept.name
        return None

    async def close(self) -> None:
        await self._vision.close()
        if self._transcriber:
            await self._transcriber.close()

    async def _fetch(self, interaction: Interaction, file: File) -> bytes:
        if file.size > self._largest:
            raise self._too_large()
        # A file costs work before it is a message, so it has a count of its own.
        if limit := self._host.settings.rate_limit:
            origin = interaction.origin
            uses, left = await self._host.store.count(f"{origin.channel}/files/{origin.speaker}", 60)
            if uses > limit:
                raise Declined("too_many", seconds=round(left) + 1)
        try:
            return await self._download(file.id)
        except TooLarge:
            raise self._too_large() from None

    def _too_large(self) -> Declined:
        return Declined("too_large", megabytes=self._largest >> 20)
