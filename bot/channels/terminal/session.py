"""`offhand chat`: one user's session, with the bot's workers in the same process."""

import asyncio
import getpass
import math
import signal
from collections.abc import Iterator
from contextlib import contextmanager

from agent.tools.approval import APPROVALS, Approval
from bot.app.assistant import Assistant, open_assistant
from bot.channels.terminal.keyboard import keyboard
from bot.channels.terminal.screen import Screen
from bot.channels.terminal.system import local_zone
from bot.channels.yes_no import verdict
from bot.config.environment import SetupError
from bot.config.settings import Settings
from bot.errors import Refusal
from bot.skills.catalog import Catalog
from bot.turns.record import TURN, Incoming, Turn
from memory.encoder import load_encoder
from memory.ids import public_id
from memory.origin import OPERATOR, Origin
from memory.outgoing import DELIVER, Outgoing
from memory.store import Job

_QUIT = {"/quit", "/exit"}
_WELCOME = 'Offhand is ready. Try "help". Ctrl-C stops a reply, /stop all that waits, and Ctrl-D leaves.'


async def chat(settings: Settings, name: str | None) -> None:
    if name and not name.isprintable():
        raise SetupError("--name: it must be printable UTF-8 text")
    if settings.timezone is None:
        settings = settings.model_copy(update={"timezone": local_zone()})
    async with open_assistant(settings, Catalog(settings), load_encoder(settings.encoder)) as assistant:
        session = Session(assistant, name or getpass.getuser())
        async with assistant.working([session], grace=10):
            await session.run()


class Session:
    """Also the channel of its own scope, so it shows reminders and replies that came late."""

    def __init__(self, assistant: Assistant, user: str) -> None:
        self.name = scope = f"terminal:{user}"
        # Whoever has the terminal has the data folder too.
        roles = (OPERATOR, *assistant.host.settings.roles_of(scope))
        self._origin = Origin(scope=scope, chat="terminal", channel=scope, speaker=user, roles=roles)
        self._assistant = assistant
        self._screen = Screen()
        self._followed: set[str] = set()
        self._submitting = asyncio.Lock()

    async def run(self) -> None:
        read = keyboard()
        if self._screen.console.is_terminal:
            self._screen.note(_WELCOME)
        approval = await self._ask()
        while (line := await read("approve? (y/n) › " if approval else "› ")) is not None:
            if (command := line.strip().lower()) in _QUIT:
                break
            if command:
                turn = None
                try:
                    turn = await (self._stop() if command == "/stop" else self._take(line, approval))
                except Refusal as refusal:
                    self._screen.say(str(refusal))
                approval = await self._ask(turn)
        await self._drained(DELIVER)  # Or the next session would show the last reply again.

    async def deliver(self, outgoing: Outgoing, job: Job) -> None:
        async with self._submitting:
            if outgoing.turn not in self._followed:
                self._screen.say(outgoing.text, outgoing.markdown)

    async def _take(self, line: str, approval: Approval | None) -> Turn:
        assistant, cursor = self._assistant, None
        async with self._submitting:  # Or a quick reply could be delivered before we know that it is ours.
            if approval and (approve := verdict(line)) is not None:
                earlier = await assistant.host.store.events(self.name, approval.turn, after=None, timeout=0)
                cursor = earlier[-1].cursor if earlier else None  # Those have been shown.
                identifier = public_id(self._origin.scope, approval.key)
                turn = await assistant.approvals.answer(identifier, approve, self._origin)
            else:
                turn = await assistant.inbox.submit(Incoming(origin=self._origin, text=line), limited=False)
            self._followed.add(turn.key)
        with self._interruptible(turn):
            turn = await self._screen.stream(assistant.inbox.follow(turn, math.inf, cursor))
        self._screen.reply(turn)
        if not turn.over:
            # Its outcome may come through an operator or by expiry, and must then be shown.
            await self._drained(DELIVER)
            self._followed.discard(turn.key)
        return turn

    async def _stop(self) -> None:
        if not await self._assistant.approvals.stop(self._origin):
            return self._screen.note("Nothing is under way.")
        await self._drained(TURN)  # Each says that it has stopped, before the next prompt.
        return await self._drained(DELIVER)

    async def _ask(self, replied: Turn | None = None) -> Approval | None:
        """The approval that a yes would answer. It is always the last thing on the screen."""
        records = await self._assistant.host.store.scan(self._origin.scope, APPROVALS, reverse=True, limit=20)
        approvals = (Approval.model_validate(record.value) for record in records)
        approval = next((approval for approval in approvals if approval.status == "pending"), None)
        if approval and not (replied and replied.approval == approval.key):
            self._screen.say(f"This still waits for your approval:\n{approval.summary}")
        return approval

    async def _drained(self, kind: str) -> None:
        for _ in range(100):
            if not await self._assistant.host.store.lane_depth(self._origin.scope, self._origin.lane(kind)):
                return
            await asyncio.sleep(0.02)

    @contextmanager
    def _interruptible(self, turn: Turn) -> Iterator[None]:
        """The first Ctrl-C cancels the turn, and a second one the program."""
        loop = asyncio.get_running_loop()

        def cancel(*_: object) -> None:
            signal.signal(signal.SIGINT, usual)
            asyncio.run_coroutine_threadsafe(self._assistant.approvals.cancel(turn), loop)

        usual = signal.signal(signal.SIGINT, cancel)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, usual)
