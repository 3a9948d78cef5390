"""Taking messages in, and following them. Every channel goes through here."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.errors import AlreadyDone, Invalid, NotFound, TooLarge, TooMany
from bot.turns.active import opening_places
from bot.turns.approvals import Approvals
from bot.turns.export import with_export
from bot.turns.record import RETENTION, TURN, TURNS, Incoming, Turn, load_turn
from bot.turns.vault import Vault, withheld
from bot.turns.yes_no import verdict
from memory.ids import key_path, new_key, split_id
from memory.origin import Origin
from memory.store import Conflict, Event, Expect, Operation, Put, Store

MESSAGE_IDS = "message_ids"
MAX_TEXT = 32_000
MAX_QUEUED = 200
_LONGEST_WAIT = 30
_TRIES = 3
_NO_SUCH = "There is no such message."

Look = Callable[[], Awaitable[None]]  # Reads what a turn needs from outside its scope.


class Inbox:
    """Stores a message and queues its turn, and lets a channel wait for the reply."""

    def __init__(
        self, store: Store, rate_limit: int, vault: Vault | None = None, look: Look | None = None
    ) -> None:
        self._look = look
        self._vault = vault
        self._store = store
        self._rate_limit = rate_limit
        self._approvals = Approvals(store)

    async def submit(self, message: Incoming, *, limited: bool = True, shown: str | None = None) -> Turn:
        """Once this returns, the message will be answered. A repeated `message_id` gives the first turn.

        A plain yes or no answers an approval, and gives the turn that waited for it. That is the approval of
        the speaker's last message, unless the channel says which one is `shown` to them, or "" for none.
        """
        return await self._keep(message, limited=limited, shown=shown)

    async def ask(self, message: Incoming, seconds: float) -> Turn:
        """`submit` and then `wait`. Nothing is acknowledged in between, so one disk sync serves both.

        If this process has room, it runs the turn straight away, and the reply needs no read either.
        """
        if seconds <= 0:
            return await self.wait(await self.submit(message), 0)
        key, deadline = new_key(), time.monotonic() + seconds
        with self._store.watch(message.origin.scope, TURNS, key) as watch:
            turn = await self._keep(message, limited=True, awaited=key)
            while turn.key == key and turn.status == "pending" and (left := deadline - time.monotonic()) > 0:
                if (value := await watch.next(min(left, _LONGEST_WAIT))) is None:
                    raise NotFound(_NO_SUCH)
                turn = Turn.model_validate(value)
        turn = await self.wait(
            turn, deadline - time.monotonic()
        )  # A repeat or a "yes" gives an earlier turn.
        if turn.status == "pending":
            await self._store.sync()
        return turn

    async def _keep(
        self, message: Incoming, *, limited: bool, shown: str | None = None, awaited: str | None = None
    ) -> Turn:
        """`awaited` is the key for a new turn whose sender waits for it."""
        if not (message.text.strip() or message.quoted.strip()):
            raise Invalid("The message is empty.")
        if (size := len(message.text) + len(message.quoted)) > MAX_TEXT:
            raise TooLarge(f"The message has {size:,} characters; the limit is {MAX_TEXT:,}.")
        message, secrets = await self._withholding(message)
        for _ in range(_TRIES):
            if first := await self._first(message):
                return first
            if limited:
                await self._admit(message, self._look if awaited else None)
            turn, operations = await self._answering(message, shown) or _new_turn(message, awaited)
            operations += secrets
            # The id lands with the answer, so that a retried "yes" cannot approve a later request.
            # An operator's answer goes to another scope, and always names its approval.
            if (key := _message_key(message)) and turn.origin.scope == message.origin.scope:
                operations += [
                    Expect(MESSAGE_IDS, key, 0),
                    Put(MESSAGE_IDS, key, {"turn": turn.key}, ttl=RETENTION),
                ]
            take = [(TURNS, turn.key), *opening_places(turn)] if turn.key == awaited else []
            with suppress(Conflict):  # A repeat, or another answer, came first.
                await self._store.commit(turn.origin.scope, operations, sync=not awaited, take=take)
                return turn
        raise TooMany("Other messages kept changing this one's outcome. Send it again.", 1)

    async def _withholding(self, message: Incoming) -> tuple[Incoming, list[Put]]:
        """The message without its secrets, and their records. One that was sent to a group is dropped."""
        if self._vault is None:
            return message, []
        hide = partial(withheld, feeds=self._vault.feeds)
        text, secrets = hide(message.text)
        # A client that keeps its own history sends the secret again with every later message.
        history = message.history and [
            one.model_copy(update={"text": hide(one.text)[0], "quoted": hide(one.quoted)[0]})
            for one in message.history
        ]
        clean = message.model_copy(
            update={"text": text, "quoted": hide(message.quoted)[0], "history": history}
        )
        return clean, [] if message.origin.group or message.origin.anonymous else await self._vault.records(
            secrets
        )

    async def _answering(self, message: Incoming, shown: str | None) -> tuple[Turn, list[Operation]] | None:
        if (approve := verdict(message.text)) is None:
            return None
        if shown:
            return await self._approvals.answering(shown, approve, message.origin)
        if shown is None and (last := await self._approvals.last_asked(message.origin)):
            with suppress(AlreadyDone):  # It has just expired, or been answered. The words are still kept.
                return await self._approvals.answering(last, approve, message.origin)
        return None

    async def find(self, identifier: str) -> Turn:
        place = split_id(identifier)
        if found := place and await load_turn(self._store, *place):
            return found[0]
        raise NotFound(_NO_SUCH)

    async def follow(
        self, turn: Turn, seconds: float, after: str | None = None, *, whole: bool = True
    ) -> AsyncIterator[Event | Turn]:
        """Yield a turn's streamed events, then the turn: finished, waiting, or pending if time is up.

        `whole` puts an export in the reply that stands for it.
        """
        deadline = time.monotonic() + seconds
        while turn.status == "pending" and (left := deadline - time.monotonic()) > 0:
            events = await self._store.events(
                turn.origin.scope, turn.key, after=after, timeout=min(left, _LONGEST_WAIT)
            )
            for event in events:
                after = event.cursor
                if event.data["type"] != "result":
                    yield event
            # The stored turn decides: an event may be from an earlier pause, or have expired.
            if not events or any(event.data["type"] == "result" for event in events):
                turn = await self.find(turn.id)
        yield await with_export(self._store, turn) if whole else turn

    async def wait(self, turn: Turn, seconds: float) -> Turn:
        async for item in self.follow(turn, seconds):
            if isinstance(item, Turn):
                turn = item
        return turn

    async def _first(self, message: Incoming) -> Turn | None:
        scope, key = message.origin.scope, _message_key(message)
        record = await self._store.get(scope, MESSAGE_IDS, key) if key else None
        found = await load_turn(self._store, scope, record.value["turn"]) if record else None
        return found[0] if found else None

    async def _admit(self, message: Incoming, look: Look | None) -> None:
        """The calls go out together, and so share a round trip."""
        origin = message.origin
        await asyncio.gather(self._count(origin), self._check_depth(origin), *([look()] if look else []))

    async def _check_depth(self, origin: Origin) -> None:
        if await self._store.lane_depth(origin.scope, origin.lane(TURN)) >= MAX_QUEUED:
            raise TooMany(f"This chat already has {MAX_QUEUED} messages waiting.", 5)

    async def _count(self, origin: Origin) -> None:
        if self._rate_limit:
            uses, left = await self._store.count(key_path("rate", origin.channel, origin.speaker), 60)
            if uses > self._rate_limit:
                raise TooMany(f"Too many messages: the limit is {self._rate_limit} a minute.", left)


def _new_turn(message: Incoming, key: str | None) -> tuple[Turn, list[Operation]]:
    turn = Turn(key=key or new_key(), message=message, received_at=time.time())
    return turn, [*turn.save(), turn.enqueue()]


def _message_key(message: Incoming) -> str | None:
    return None if message.message_id is None else key_path(message.origin.chat, message.message_id)
