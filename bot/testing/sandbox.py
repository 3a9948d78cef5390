"""The real bot on a throwaway store, with no way out to users or operators."""

import asyncio
import math
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from agent.journal import read_notes
from agent.reflector.backlog import BACKLOG
from agent.reflector.reflector import UNABSORBED
from agent.run import CALLS
from agent.tools.context import BACKGROUND
from agent.tools.observation import Call
from bot.app.assistant import open_assistant, opened_store
from bot.channels.base import Channel
from bot.config.settings import Settings
from bot.learning.versions import copy_current
from bot.skills.catalog import Catalog
from bot.turns.approvals import Approvals
from bot.turns.inbox import Inbox
from bot.turns.record import Incoming, Turn
from memory.encoder import Encoder
from memory.ids import public_id
from memory.origin import OPERATOR, Origin
from memory.outgoing import DELIVER, Outgoing
from memory.service import Memory
from memory.store import Job


class Sandbox(Channel):
    """A channel that keeps what the bot sends, and waits for each turn and for the work after it."""

    name = "trial"

    def __init__(self, memory: Memory, inbox: Inbox, approvals: Approvals) -> None:
        self.memory, self.store, self._inbox, self._approvals = memory, memory.store, inbox, approvals
        self.notices: list[Outgoing] = []

    def origin(self, user: str, chat: str = "main", roles: tuple[str, ...] = ()) -> Origin:
        return Origin(scope=f"{self.name}:{user}", chat=chat, channel=self.name, speaker=user, roles=roles)

    async def deliver(self, outgoing: Outgoing, job: Job) -> None:
        if outgoing.kind != "reply":
            self.notices.append(outgoing)

    async def send(self, message: Incoming) -> Turn:
        return await self._inbox.wait(await self._inbox.submit(message, limited=False), math.inf)

    async def answer(self, turn: Turn, approve: bool) -> Turn:
        """As whoever the approval waits for."""
        approver = turn.origin.model_copy(update={"roles": (OPERATOR,)})
        turn = await self._approvals.answer(
            public_id(turn.origin.scope, turn.approval or ""), approve, approver
        )
        return await self._inbox.wait(turn, math.inf)

    async def calls(self, turn: Turn) -> list[Call]:
        """Those that ran or were refused, in order."""
        notes = await read_notes(self.store, turn.origin.scope, turn.key)
        calls = (Call.model_validate(note) for name, note in notes.items() if name.startswith(CALLS))
        return [call for call in calls if call.started or call.observation]

    async def settle(self, origin: Origin, seconds: float) -> bool:
        """Wait for the work that follows a reply. False if some is undone, as after a failed reflection."""
        deadline = time.monotonic() + seconds
        while await self._busy(origin):
            if time.monotonic() > deadline or any(
                job.scope == origin.scope for job in await self.store.parked()
            ):
                return False
            await asyncio.sleep(0.02)
        return True

    async def _busy(self, origin: Origin) -> bool:
        # Checked in the order that work passes through them, so that none is missed as it moves on.
        for collection in (UNABSORBED, BACKLOG):
            if await self.store.scan(origin.scope, collection, limit=1):
                return True
        return any(
            [await self.store.lane_depth(origin.scope, origin.lane(kind)) for kind in (BACKGROUND, DELIVER)]
        )


@asynccontextmanager
async def open_sandbox(
    settings: Settings, catalog: Catalog, encoder: Encoder | None, taught: bool = False
) -> AsyncIterator[Sandbox]:
    """With `taught`, it starts from the intents and examples that the running bot has been given."""
    with tempfile.TemporaryDirectory(prefix="offhand-") as folder:
        apart = {"redis_url": None, "callback_url": None}
        own = settings.model_copy(update={"data_dir": Path(folder), "quiet_seconds": 0.01, **apart})
        if taught and (settings.redis_url or settings.data_dir.exists()):
            async with opened_store(settings) as source, opened_store(own) as target:
                await copy_current(source, target)
        async with open_assistant(own, catalog, encoder) as assistant:
            await assistant.fitting
            if assistant.learner.updater.learned:
                await assistant.learner.updater.refit()
            sandbox = Sandbox(assistant.host.memory, assistant.inbox, assistant.approvals)
            async with assistant.working([sandbox], grace=0):
                yield sandbox
