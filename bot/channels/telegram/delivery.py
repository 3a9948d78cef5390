"""A stored reply or notice becomes one or more messages, the last with its buttons."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from aiogram.exceptions import TelegramBadRequest
from aiogram.types import InlineKeyboardMarkup

from agent.tools.observation import cut
from bot.channels.access import REFUSAL
from bot.channels.interaction import channel_text
from bot.channels.telegram.chats import Groups, Place
from bot.channels.telegram.errors import PATIENCE, Down, Missing, outage
from bot.channels.telegram.markdown import from_markdown
from bot.channels.telegram.preview import PREVIEWS, Preview, exclusive, replied_to
from bot.channels.telegram.sender import Sender, keyboard_of
from bot.channels.telegram.sent import LastSent, save_sent
from bot.channels.telegram.styled import Span, Styled, split
from bot.channels.ticks import Ticks
from bot.turns.conversation import Conversation
from bot.turns.export import export_file
from bot.turns.host import Host
from memory.outgoing import Outgoing
from memory.queue import outlasting
from memory.store import Delete, Job, Operation, Put, Store

log = logging.getLogger(__name__)

PROGRESS = "telegram-sending"  # The parts of a long message that have gone, by job.
LONGEST_LABEL = 32


@dataclass(frozen=True, slots=True)
class Delivery:
    """Sends an outgoing message, records what its buttons stand for, and removes the turn's preview."""

    host: Host
    groups: Groups
    sender: Sender
    provisional: Sender  # For tidying up, which may be left out when a chat is busy.

    async def deliver(self, outgoing: Outgoing, job: Job) -> None:
        place = await self.groups.place_of(outgoing.origin)
        try:
            await self._deliver(outgoing, job, place)
        except Down as error:
            raise outage(error, job) from None

    async def _deliver(self, outgoing: Outgoing, job: Job, place: Place) -> None:
        store, origin, preview = self.host.store, outgoing.origin, None
        replying = outgoing.kind == "reply"
        if outgoing.turn and (replying or outgoing.kind == "routine"):  # One has a preview after an approval.
            async with exclusive(store, outgoing.turn):
                preview = await Preview.load(store, job.scope, outgoing.turn, place)
        text = partial(channel_text, self.host, origin, (await Conversation.load(store, origin)).language)
        if ticks := await Ticks.under(store, outgoing):
            outgoing.data = outgoing.data | ticks.as_data()
        before = await LastSent.load(store, origin)
        sent = await _Parts(store, self.sender, outgoing, job, place, preview, text).send()
        lasting = outgoing.approval or ticks
        offer = sent[-1] if sent and (outgoing.actions or outgoing.choices) and not lasting else None
        writes: list[Operation] = [Delete(PROGRESS, job.id)]
        if outgoing.kind != REFUSAL:
            writes += [save_sent(outgoing, place.chat, message) for message in sent]
            writes.append(LastSent(messages=sent, offer=offer if replying else before.offer).save(origin))
        if preview and outgoing.turn:
            writes.append(Delete(PREVIEWS, outgoing.turn))
            if preview.message not in sent:
                await self.provisional.delete(place, preview.message)
        await outlasting(partial(store.commit, job.scope, writes, job=job, finish=True))
        if replying and before.offer:
            await self.provisional.remove_buttons(place, before.offer)


@dataclass(frozen=True, slots=True)
class _Parts:
    """The messages that one outgoing text takes."""

    store: Store
    sender: Sender
    outgoing: Outgoing
    job: Job
    place: Place
    preview: Preview | None
    text: Callable[[str], str]

    async def send(self) -> list[int]:
        """Each part is noted as it goes, so a retry repeats none whose fate is known."""
        store, job, outgoing = self.store, self.job, self.outgoing
        if outgoing.kind == "reply" and (name := outgoing.data.get("file")):
            return [await self._file(name)]
        record = await store.get(job.scope, PROGRESS, job.id)
        sent: list[int] = record.value["sent"] if record else []
        plain_from: int | None = record.value["plain_from"] if record else None
        whole = split(self._styled())
        while len(sent) < len(parts := _plain_from(whole, plain_from)):
            part, last = parts[len(sent)], len(sent) == len(parts) - 1
            try:
                sent.append(await self._part(part, self._keyboard() if last else None, first=not sent))
            except TelegramBadRequest as error:
                if not part.spans:
                    raise
                log.warning("Telegram refused a reply's formatting, so it goes plain: %s", error.message)
                plain_from, last = len(sent), False
            if not last:
                progress = Put(PROGRESS, job.id, {"sent": sent, "plain_from": plain_from}, ttl=7 * PATIENCE)
                await outlasting(partial(store.commit, job.scope, [progress], job=job))
        return sent

    async def _file(self, name: str) -> int:
        sender, export = self.sender, await export_file(self.store, self.job.scope)
        try:
            return await sender.send_file(self.place, name, export)
        except (TelegramBadRequest, Missing) as error:  # No retry would help, and the chat waits behind it.
            log.error("Telegram did not take the file %s: %s", name, error)
            return await sender.send(self.place, Styled(self.text("file_refused")))

    async def _part(self, part: Styled, keyboard: InlineKeyboardMarkup | None, first: bool) -> int:
        sender, place, preview = self.sender, self.place, self.preview
        # A task's result comes as a new message, which rings, however far up its progress has scrolled.
        if first and preview and not preview.task:
            try:
                await sender.edit(place, preview.message, part, keyboard)
                return preview.message
            except (TelegramBadRequest, Missing) as error:
                log.debug("A streamed message could not be completed: %s", error)
        reply_to = replied_to(self.outgoing.origin, self.outgoing.reply_to, place) if first else None
        return await sender.send(place, part, keyboard, reply_to)

    def _keyboard(self) -> InlineKeyboardMarkup | None:
        actions = [(str(action), self.text(f"button.{action}")) for action in self.outgoing.actions]
        choices = zip(self.outgoing.named_choices, self._numbered() or self.outgoing.choices, strict=True)
        rows = [*([(name, cut(label, LONGEST_LABEL))] for name, label in choices), actions]
        ticks = Ticks.of(self.outgoing)
        return keyboard_of([*ticks.rows(), *rows] if ticks else rows)

    def _numbered(self) -> list[str]:
        """Apps cut a long label short, so such choices are numbered, and the text lists them."""
        choices = self.outgoing.choices
        too_long = any(len(choice) > LONGEST_LABEL for choice in choices)
        return [f"{number}. {choice}" for number, choice in enumerate(choices, 1)] if too_long else []

    def _styled(self) -> Styled:
        outgoing, origin = self.outgoing, self.outgoing.origin
        styled = from_markdown(outgoing.text) if outgoing.markdown else Styled(outgoing.text)
        if numbered := self._numbered():
            styled = replace(styled, text="\n".join([styled.text, "", *numbered]))
        if outgoing.kind == "alert" and "take" in outgoing.actions:
            return replace(styled, text=f"{styled.text}\n\n{self.text('handoff_hint')}")
        unprompted = outgoing.reply_to is None and outgoing.kind not in ("reply", REFUSAL)
        if origin.group and unprompted and origin.speaker_name and not styled.spans:
            name, link = origin.speaker_name, {"url": f"tg://user?id={origin.speaker}"}
            return Styled(f"{name}: {styled.text}", (Span("text_link", 0, len(name), link),))
        return styled


def _plain_from(parts: list[Styled], first: int | None) -> list[Styled]:
    if first is None:
        return parts
    return [*parts[:first], *(piece for part in parts[first:] for piece in split(part.plain()))]
