"""What a chat sees while a turn runs: typing, then a draft or one message that is edited."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from pydantic import BaseModel

from bot.channels.edits import EDIT
from bot.channels.interaction import channel_text
from bot.channels.telegram.chats import WATCH, Groups, Place, watch_job
from bot.channels.telegram.markdown import from_markdown
from bot.channels.telegram.sender import MISSED, PROVISIONAL_TIMEOUT, Sender
from bot.channels.telegram.styled import Styled, split
from bot.errors import NotFound
from bot.turns.conversation import Conversation
from bot.turns.host import Host
from bot.turns.inbox import Inbox
from bot.turns.record import RETENTION, TURN, Turn
from memory.ids import new_key
from memory.origin import Origin
from memory.outgoing import DELIVER
from memory.queue import Later
from memory.store import Event, Job, Put, Store

PREVIEWS = "telegram-previews"  # By turn.
TICK = 0.15  # A direct answer comes sooner than this, and so gets no preview.
DRAFT_GAP, EDIT_GAP = 1.0, 1.5
TYPING_LASTS, DRAFT_LASTS = 4.0, 20.0
LANE_CHECK = 2.0  # How long a turn that has left its chat's queue may hold up the next preview.


class Preview(BaseModel):
    chat: int
    message: int
    task: bool

    @classmethod
    async def load(cls, store: Store, scope: str, turn: str, place: Place) -> "Preview | None":
        record = await store.get(scope, PREVIEWS, turn)
        # A group that has migrated numbers its messages afresh.
        return cls.model_validate(record.value) if record and record.value["chat"] == place.chat else None


@asynccontextmanager
async def exclusive(store: Store, turn: str) -> AsyncIterator[None]:
    """A lock across processes, so that a preview cannot arrive after the turn's answer."""
    name, owner = f"{WATCH}/{turn}", new_key()
    if not await store.lead(name, owner, 2 * PROVISIONAL_TIMEOUT):
        raise Later(0.05)
    try:
        yield
    finally:
        await store.lead(name, owner, 0)


def replied_to(origin: Origin, message_id: str | None, place: Place) -> int | None:
    """In a group, an answer shows which message it is for."""
    chat, _, message = (message_id or "").partition(EDIT)[0].rpartition(":")[2].partition("/")
    return int(message) if origin.group and chat == str(place.chat) and message.isdecimal() else None


@dataclass(frozen=True, slots=True)
class Previews:
    """Runs the job that shows one turn's progress."""

    host: Host
    inbox: Inbox
    groups: Groups
    sender: Sender
    closing: asyncio.Event

    async def watch(self, job: Job) -> None:
        with suppress(NotFound):  # Its scope was erased.
            turn = await self.inbox.find(job.payload["turn"])
            if turn.status == "pending" and (not turn.task or watch_job(turn).lane == job.lane):
                await _Watch(self.host, self.inbox, self.groups, self.sender, turn).run(self.closing)
                turn = await self.inbox.find(turn.id)
            if turn.status == "pending" and turn.task:  # It must not hold up the chat's later previews.
                await self.host.store.commit(job.scope, [watch_job(turn)], job=job, finish=True)

    @asynccontextmanager
    async def typing(self, place: Place) -> AsyncIterator[None]:
        async def keep_typing() -> None:
            while True:
                await self.sender.typing(place)
                await asyncio.sleep(TYPING_LASTS)

        typing = asyncio.create_task(keep_typing())
        try:
            yield
        finally:
            typing.cancel()


class _Watch:
    """Follows one turn's events, and shows their latest state as often as the flood limits allow."""

    def __init__(self, host: Host, inbox: Inbox, groups: Groups, sender: Sender, turn: Turn) -> None:
        self._host, self._store, self._inbox = host, host.store, inbox
        self._groups, self._sender, self._turn = groups, sender, turn
        self._text = self._tool = self._progress = self._shown = ""
        self._shown_at = self._typed_at = self._next = 0.0

    async def run(self, closing: asyncio.Event) -> None:
        """Returns when the turn ends, waits for an approval or becomes a task."""
        following, checked = asyncio.create_task(self._follow()), time.monotonic()
        try:
            while not (await asyncio.wait([following], timeout=TICK))[0]:
                if closing.is_set():
                    raise Later(0)
                if not self._turn.task and time.monotonic() - checked > LANE_CHECK:
                    if await self._left_its_lane():
                        return
                    checked = time.monotonic()
                if time.monotonic() >= self._next:
                    await self._tick()
            await following
        finally:
            following.cancel()

    async def _left_its_lane(self) -> bool:
        """No event tells of a task that is still planning, or of a job that was parked with no reply."""
        turn = await self._inbox.find(self._turn.id)
        scope, lane = turn.origin.scope, turn.origin.lane
        # In this order, since a turn is queued before its watch.
        watches, turns = [await self._store.lane_depth(scope, lane(kind)) for kind in (WATCH, TURN)]
        return turn.task or watches > turns

    async def _follow(self) -> None:
        async for item in self._inbox.follow(self._turn, RETENTION, whole=False):
            match item:
                case Event(data={"type": "text", "text": text}):
                    self._text, self._tool = self._text + text, ""
                case Event(data={"type": "reset"}):
                    self._text = ""
                case Event(data={"type": "tool", "tool": tool}):
                    self._tool = tool
                case Event(data={"type": "progress"}) if not self._turn.task:
                    return
                case Event(data={"type": "progress", "text": text}):
                    self._progress = text

    async def _tick(self) -> None:
        now, state = time.monotonic(), self._progress or self._text.strip() + self._tool
        drafting = not (self._progress or self._turn.origin.group)
        changed = state and (state != self._shown or (drafting and now - self._shown_at > DRAFT_LASTS))
        if not (changed or (not self._shown and now - self._typed_at > TYPING_LASTS)):
            return
        turn = self._turn
        try:
            async with exclusive(self._store, turn.key):
                if (await self._inbox.find(turn.id)).status != "pending":
                    return
                place = await self._groups.place_of(turn.origin)
                if changed and self._typed_at:
                    await self._show(place, drafting)
                    self._shown, self._shown_at = state, now
                    self._next = now + (DRAFT_GAP if drafting else EDIT_GAP)
                else:
                    self._typed_at = now
                    await self._sender.typing(place)
        except Later as later:
            self._next = now + later.seconds
        except MISSED:  # On a server without drafts, for one, the chat sees "typing" instead.
            self._next, self._typed_at = now + TYPING_LASTS, 0.0

    async def _show(self, place: Place, drafting: bool) -> None:
        turn, origin = self._turn, self._turn.origin
        if not (parts := split(await self._styled())):
            return
        if drafting:
            await self._sender.draft(place, int(turn.key[-7:], 16) + 1, parts[-1])
        elif preview := await Preview.load(self._store, origin.scope, turn.key, place):
            await self._sender.edit(place, preview.message, parts[0])
            if self._progress and not preview.task:
                await self._keep(place, preview.message)
        elif not await self._store.lane_depth(origin.scope, origin.lane(DELIVER)):
            reply_to = replied_to(origin, turn.message.message_id, place)
            await self._keep(place, await self._sender.send(place, parts[0], reply_to=reply_to))
        else:
            raise Later(TICK)  # Earlier answers go first.

    async def _keep(self, place: Place, message: int) -> None:
        preview = Preview(chat=place.chat, message=message, task=bool(self._progress))
        saved = Put(PREVIEWS, self._turn.key, preview.model_dump(), ttl=RETENTION)
        await self._store.commit(self._turn.origin.scope, [saved])

    async def _styled(self) -> Styled:
        if self._progress:
            return Styled(f"⏳ {self._progress}")
        said = from_markdown(self._text)
        if not self._tool:
            return Styled(f"{said.text} …", said.spans) if self._turn.origin.group else said
        language = (await Conversation.load(self._store, self._turn.origin)).language
        line = channel_text(self._host, self._turn.origin, language, "working", tool=self._tool)
        return Styled(f"{said.text}\n\n{line}", said.spans) if said.text.strip() else Styled(line)
