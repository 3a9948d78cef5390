"""The terminal as a channel."""

import asyncio
import math
import signal
from collections.abc import Iterator
from contextlib import contextmanager

from agent.tools.approval import APPROVALS, Approval
from bot.channels.base import Channel
from bot.channels.terminal.keyboard import Read
from bot.channels.terminal.screen import Screen
from bot.errors import Refusal
from bot.turns.approvals import Approvals
from bot.turns.export import export_file
from bot.turns.host import Host
from bot.turns.inbox import Inbox
from bot.turns.record import TURN, Incoming, Turn
from memory.ids import public_id
from memory.origin import OPERATOR, Origin
from memory.outgoing import DELIVER, Outgoing
from memory.store import Job

_QUIT = {"/quit", "/exit"}
_WELCOME = 'Offhand is ready. Try "help". Ctrl-C stops a reply, /stop all that waits, and Ctrl-D leaves.'


class TerminalChannel(Channel):
    """Each user has a channel of their own, so that two sessions do not take each other's reminders."""

    roles = (OPERATOR,)  # Whoever has the terminal has the data folder too.

    def __init__(self, host: Host, inbox: Inbox, approvals: Approvals, user: str, read: Read) -> None:
        self.name = scope = f"terminal:{user}"
        roles = (*self.roles, *host.settings.roles_of(scope))
        self.origin = Origin(scope=scope, chat="terminal", channel=scope, speaker=user, roles=roles)
        self._store, self._inbox, self._approvals, self._read = host.store, inbox, approvals, read
        self._screen = Screen()
        self._followed: set[str] = set()  # Turns whose replies are shown as they stream.
        self._choices: dict[str, str] = {}  # By the number to type. Only the next line can pick one.
        self._submitting = asyncio.Lock()

    async def receive(self) -> None:
        """Returns when the user leaves."""
        if self._screen.console.is_terminal:
            self._screen.note(_WELCOME)
        approval = await self._waiting_approval()
        while (line := await self._read("approve? (y/n) › " if approval else "› ")) is not None:
            if (command := line.strip().lower()) in _QUIT:
                break
            if command:
                turn = None
                try:
                    turn = await (self._stop() if command == "/stop" else self._take(line, approval))
                except Refusal as refusal:
                    self._screen.say(str(refusal))
                approval = await self._waiting_approval(turn)
        await self._drained(DELIVER)  # Or the next session would show the last reply again.

    async def deliver(self, outgoing: Outgoing, job: Job) -> None:
        async with self._submitting:
            if outgoing.turn not in self._followed:
                export = await export_file(self._store, job.scope) if "file" in outgoing.data else b""
                self._screen.say(export.decode() or outgoing.text, outgoing.markdown)
            if outgoing.choices and outgoing.kind != "reply":  # A reply lists its own.
                self._choices = {str(number): text for number, text in enumerate(outgoing.choices, 1)}
                self._screen.say("\n".join(f"{number}. {text}" for number, text in self._choices.items()))

    async def _take(self, line: str, approval: Approval | None) -> Turn:
        line = self._choices.get(line.strip(), line)
        self._choices = {}
        shown = public_id(self.origin.scope, approval.key) if approval else ""
        earlier = (
            await self._store.events(self.name, approval.turn, after=None, timeout=0) if approval else []
        )
        async with self._submitting:  # Or a quick reply could be delivered before we know that it is ours.
            turn = await self._inbox.submit(
                Incoming(origin=self.origin, text=line), limited=False, shown=shown
            )
            self._followed.add(turn.key)
        # What a turn streamed before its approval has been shown.
        cursor = earlier[-1].cursor if earlier and approval and turn.key == approval.turn else None
        with self._interruptible(turn):
            turn = await self._screen.stream(self._inbox.follow(turn, math.inf, cursor))
        self._screen.reply(turn)
        if not turn.over:
            # Its outcome may come through an operator or by expiry, and must then be shown.
            await self._drained(DELIVER)
            self._followed.discard(turn.key)
        return turn

    async def _stop(self) -> None:
        if not await self._approvals.stop(self.origin):
            return self._screen.note("Nothing is under way.")
        await self._drained(TURN)  # Each says that it has stopped, before the next prompt.
        return await self._drained(DELIVER)

    async def _waiting_approval(self, replied: Turn | None = None) -> Approval | None:
        """The approval that a yes would answer. It is always the last thing on the screen."""
        records = await self._store.scan(self.origin.scope, APPROVALS, reverse=True, limit=20)
        approvals = (Approval.model_validate(record.value) for record in records)
        approval = next((approval for approval in approvals if approval.status == "pending"), None)
        if approval and not (replied and replied.approval == approval.key):
            self._screen.say(f"This still waits for your approval:\n{approval.summary}")
        return approval

    async def _drained(self, kind: str) -> None:
        for _ in range(100):
            if not await self._store.lane_depth(self.origin.scope, self.origin.lane(kind)):
                return
            await asyncio.sleep(0.02)

    @contextmanager
    def _interruptible(self, turn: Turn) -> Iterator[None]:
        """The first Ctrl-C cancels the turn, and a second one the program."""
        loop = asyncio.get_running_loop()

        def cancel(*_: object) -> None:
            signal.signal(signal.SIGINT, usual)
            asyncio.run_coroutine_threadsafe(self._approvals.cancel(turn), loop)

        usual = signal.signal(signal.SIGINT, cancel)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, usual)
