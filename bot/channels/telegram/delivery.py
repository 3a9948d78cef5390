"""Telegram as a channel: a stored reply or notice becomes messages."""

import logging
import time
from dataclasses import replace
from functools import partial

from aiogram.exceptions import TelegramBadRequest
from aiogram.types import InlineKeyboardMarkup

from bot.channels.telegram.cards import Card, Latest
from bot.channels.telegram.client import Down, Missing
from bot.channels.telegram.kit import Kit
from bot.channels.telegram.markdown import from_markdown
from bot.channels.telegram.places import TELEGRAM, Place
from bot.channels.telegram.preview import PREVIEWS, Preview, exclusive, replied_to
from bot.channels.telegram.sender import Unreachable
from bot.channels.telegram.styled import Span, Styled, split
from bot.turns.conversation import Conversation
from bot.turns.record import Turn, load_turn
from memory.outgoing import Outgoing
from memory.queue import Later, outlasting
from memory.store import Delete, Job, Operation, Put

log = logging.getLogger(__name__)

PROGRESS = "telegram-sending"  # The parts of a long message that have gone, by job.
REFUSAL = "refusal"  # The one kind that goes to a chat which is not served.
PATIENCE = 86_400


def outage(error: Down, job: Job) -> Exception:
    """What a job raises when Telegram is down. It waits longer as the outage does, for up to a day."""
    if (age := time.time() - job.due) > PATIENCE:
        return error
    log.warning("Telegram: %s. It will be tried again", error)
    return Later(min(max(age / 2, 0.5), 60))


class TelegramChannel:
    name = TELEGRAM

    def __init__(self, kit: Kit) -> None:
        self._kit = kit

    async def deliver(self, outgoing: Outgoing, job: Job) -> None:
        kit = self._kit
        place = await kit.groups.place_of(outgoing.origin)
        if outgoing.kind != REFUSAL and not await kit.serves(place.chat):
            return
        try:
            if outgoing.kind == "reply" and outgoing.turn:
                async with exclusive(kit.store, outgoing.turn):
                    preview = await Preview.load(kit.store, job.scope, outgoing.turn, place)
                await _Delivery(kit, outgoing, job, place, preview).run()
            else:
                await _Delivery(kit, outgoing, job, place, None).run()
        except Unreachable as error:
            log.info("A message to the chat %d was dropped: %s", place.chat, error)
        except Down as error:
            raise outage(error, job) from None


class _Delivery:
    def __init__(self, kit: Kit, outgoing: Outgoing, job: Job, place: Place, preview: Preview | None) -> None:
        self._kit, self._outgoing, self._job, self._place, self._preview = kit, outgoing, job, place, preview

    async def run(self) -> None:
        kit, outgoing, job, origin = self._kit, self._outgoing, self._job, self._outgoing.origin
        found = await load_turn(kit.store, job.scope, outgoing.turn) if outgoing.turn else None
        turn: Turn | None = found[0] if found else None
        card = Card.of(outgoing, turn, kit.host.settings.model is not None)
        language = (await Conversation.load(kit.store, origin)).language
        before = await Latest.load(kit.store, origin)
        sent = await self._send(language, card.keyboard(kit, language))
        replying = outgoing.kind == "reply"
        offer = sent[-1] if sent and card.actions and not card.approval else None
        writes: list[Operation] = [Delete(PROGRESS, job.id)]
        if outgoing.kind != REFUSAL:
            writes += [card.save(self._place.chat, message) for message in sent]
            writes.append(Latest(messages=sent, offer=offer if replying else before.offer).save(origin))
        if self._preview and outgoing.turn:
            writes.append(Delete(PREVIEWS, outgoing.turn))
            if self._preview.message not in sent:
                await kit.provisional.delete(self._place, self._preview.message)
        await outlasting(partial(kit.store.commit, job.scope, writes, job=job, finish=True))
        if replying and before.offer:
            await kit.provisional.remove_buttons(self._place, before.offer)

    async def _send(self, language: str, keyboard: InlineKeyboardMarkup | None) -> list[int]:
        """Each part is noted as it goes, so a retry repeats none whose fate is known."""
        store, job, outgoing = self._kit.store, self._job, self._outgoing
        if outgoing.kind == "reply" and (name := outgoing.data.get("file")):
            return [await self._file(name, language)]
        record = await store.get(job.scope, PROGRESS, job.id)
        sent: list[int] = record.value["sent"] if record else []
        plain_from: int | None = record.value["plain_from"] if record else None
        whole = split(self._styled(language))
        while len(sent) < len(parts := _plain_from(whole, plain_from)):
            part, last = parts[len(sent)], len(sent) == len(parts) - 1
            try:
                sent.append(await self._part(part, keyboard if last else None, first=not sent))
            except TelegramBadRequest as error:
                if not part.spans:
                    raise
                log.warning("Telegram refused a reply's formatting, so it goes plain: %s", error.message)
                plain_from, last = len(sent), False
            if not last:
                progress = Put(PROGRESS, job.id, {"sent": sent, "plain_from": plain_from}, ttl=7 * PATIENCE)
                await outlasting(partial(store.commit, job.scope, [progress], job=job))
        return sent

    async def _file(self, name: str, language: str) -> int:
        sender, outgoing = self._kit.sender, self._outgoing
        try:
            return await sender.send_file(self._place, name, outgoing.text.encode(errors="replace"))
        except (TelegramBadRequest, Missing) as error:  # No retry would help, and the chat waits behind it.
            log.error("Telegram did not take the file %s: %s", name, error)
            return await sender.send(self._place, Styled(self._kit.text("file_refused", language)))

    async def _part(self, part: Styled, keyboard: InlineKeyboardMarkup | None, first: bool) -> int:
        sender, place, preview = self._kit.sender, self._place, self._preview
        # A task's result comes as a new message, which rings, however far up its progress has scrolled.
        if first and preview and not preview.task:
            try:
                await sender.edit(place, preview.message, part, keyboard)
                return preview.message
            except (TelegramBadRequest, Missing) as error:
                log.debug("A streamed message could not be completed: %s", error)
        reply_to = replied_to(self._outgoing.origin, self._outgoing.reply_to, place) if first else None
        return await sender.send(place, part, keyboard, reply_to)

    def _styled(self, language: str) -> Styled:
        outgoing, origin = self._outgoing, self._outgoing.origin
        styled = from_markdown(outgoing.text) if outgoing.markdown else Styled(outgoing.text)
        if outgoing.kind == "alert" and "handoff" in outgoing.data:
            return replace(styled, text=f"{styled.text}\n\n{self._kit.text('handoff_hint', language)}")
        unprompted = outgoing.reply_to is None and outgoing.kind not in ("reply", REFUSAL)
        if origin.group and unprompted and origin.speaker_name and not styled.spans:
            name, link = origin.speaker_name, {"url": f"tg://user?id={origin.speaker}"}
            return Styled(f"{name}: {styled.text}", (Span("text_link", 0, len(name), link),))
        return styled


def _plain_from(parts: list[Styled], first: int | None) -> list[Styled]:
    if first is None:
        return parts
    return [*parts[:first], *(piece for part in parts[first:] for piece in split(part.plain()))]
