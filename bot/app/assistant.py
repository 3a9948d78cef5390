"""The wiring: from settings to a running bot."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace

from agent.model import Models
from agent.plans.critic import final_check
from agent.plans.runner import TaskRunner
from agent.prompts import prompt
from agent.react.loop import React
from agent.reflector import Reflector
from agent.run import Run
from agent.tools.context import BACKGROUND
from agent.tools.guard import Guard
from agent.tools.selection import Selection
from agent.tools.storage import WAKE
from bot.app import garbage_collector
from bot.app.settings import SECTIONS
from bot.app.tools import open_tools
from bot.channels.access import Access
from bot.channels.base import Channel
from bot.channels.callbacks import Callbacks
from bot.channels.dispatcher import Dispatcher
from bot.channels.routines import RoutineStarter
from bot.config.environment import SetupError, read_text
from bot.config.secrets import kept_secret
from bot.config.settings import DRAIN_SECONDS, Settings
from bot.learning.learner import Learner, after_turn
from bot.skills.catalog import Catalog
from bot.telemetry.metrics import Metrics
from bot.turns.agent_answer import Reasoner
from bot.turns.approvals import ALERT, EXPIRE, Approvals
from bot.turns.commit import Committer
from bot.turns.faq.answers import FaqRouting
from bot.turns.faq.claims import FaqClaims
from bot.turns.faq.live import LiveFaq
from bot.turns.handoff.desk import Desk
from bot.turns.handoff.relay import ASSIGN, RELAY, Relay
from bot.turns.handoff.request import TIME_OUT
from bot.turns.host import Host
from bot.turns.inbox import Inbox
from bot.turns.record import TASK, TURN
from bot.turns.router_cache import trusted_encode
from bot.turns.routines.creating import Scheduler
from bot.turns.routines.firing import Firings
from bot.turns.routing import Routing
from bot.turns.skill_jobs import SkillJobs
from bot.turns.tasks import Tasks
from bot.turns.turn import TurnRunner
from languages import BASE
from memory.encoder import Embedder, Encoder
from memory.outgoing import CALLBACK, DELIVER
from memory.queue import Pool, Worker
from memory.service import Memory
from memory.store import Operation, Store, StoreError, open_store
from router import Router

log = logging.getLogger(__name__)

FIRST_FIT_WAIT = 10  # A longer fit goes on in the background while patterns serve.
LISTENING_WAIT = 0.1  # For the server to begin listening, which a busy thread would slow.


@dataclass(frozen=True, slots=True)
class Assistant:
    """The bot's parts, built and joined. Only the wiring holds it, and hands each part what it needs."""

    host: Host
    inbox: Inbox
    approvals: Approvals
    routing: Routing
    claims: FaqClaims
    learner: Learner
    reflector: Reflector
    fitting: asyncio.Task[None]
    pools: Sequence[Pool]
    metrics: Metrics
    with_buttons: set[str]  # The names of such channels, once they are known.
    warm_up: Callable[[], Coroutine[None, None, None]]  # Builds what the first turns would wait for.

    @asynccontextmanager
    async def warming_up(self) -> AsyncIterator[None]:
        """Messages are taken meanwhile, and a turn waits only for the parts that it needs."""
        warming = asyncio.create_task(self.warm_up())
        try:
            yield
        finally:
            await _cancel(warming)

    @asynccontextmanager
    async def working(
        self, channels: Sequence[Channel], elsewhere: Sequence[Access] = (), grace: float = DRAIN_SECONDS
    ) -> AsyncIterator[None]:
        """Run the job queue for these channels. Operators are also alerted through those in `elsewhere`."""
        by_name = {channel.name: channel for channel in channels}
        self.with_buttons.update(channel.name for channel in channels if channel.buttons)
        dispatcher = Dispatcher(self.host, by_name, [*(channel.access for channel in channels), *elsewhere])
        pools = [
            *self.pools,
            Pool({DELIVER: dispatcher.deliver}, 256, max_attempts=12, on_park=dispatcher.give_up),
            Pool({WAKE: RoutineStarter(self.host, by_name).wake}, 64),
            Pool({ALERT: dispatcher.alert}, 16),
            *(pool for channel in channels for pool in channel.pools()),
        ]
        worker = Worker(self.host.store, pools, by_name, self.host.settings.lease_seconds, self.metrics.job)
        running = asyncio.create_task(worker.run())
        try:
            yield
        finally:
            await worker.stop(grace)
            await running
            for channel in channels:
                await channel.close()


@asynccontextmanager
async def open_assistant(
    settings: Settings, catalog: Catalog, encoder: Encoder | None
) -> AsyncIterator[Assistant]:
    catalog.warn_of_misspelt(settings.environment, SECTIONS)
    async with AsyncExitStack() as stack:
        store = await stack.enter_async_context(opened_store(settings))
        metrics = Metrics(store)
        await stack.enter_async_context(metrics.saving())
        embedder = Embedder(encoder)
        stack.callback(embedder.close)
        routing = Routing(Router(catalog.intents, catalog.background, settings.precision), embedder)
        scheduler = Scheduler(catalog, routing, has_model=bool(settings.models))
        host = Host(settings, store, Memory(store, embedder, settings.review_all), catalog, scheduler)
        toolbox, selection = await stack.enter_async_context(open_tools(host))
        await host.memory.start(log.warning)
        models = Models(settings.models, store, settings.caps) if settings.models else None
        learner = Learner(host, routing, toolbox, models)
        fitting = asyncio.create_task(learner.updater.start())
        stack.push_async_callback(_cancel, fitting, asyncio.create_task(learner.updater.run()))
        faq = LiveFaq(store, embedder)
        stack.callback(faq.close)
        await faq.current()
        claims = FaqClaims(faq, routing, host.memory, settings.precision, has_model=bool(settings.model))

        if models:
            stack.push_async_callback(models.close)
            await selection.warm(toolbox.permitted(()), trusted_encode(encoder) if encoder else None)
        reflector = Reflector(store, host.memory, models, quiet_seconds=settings.quiet_seconds)
        with_buttons: set[str] = set()
        polled = () if settings.callback_url else ("api",)
        committer = Committer(reflector, metrics, after_turn, polled, with_buttons)
        turns = _turn_runner(
            host,
            routing,
            FaqRouting(claims),
            Guard(host, toolbox),
            selection,
            models,
            reflector,
            committer,
        )
        approvals, skill_jobs = Approvals(store), SkillJobs(host)
        pools = [
            # Turns have a pool to themselves, so wide that slow model calls leave room for direct answers.
            Pool({TURN: turns.handle}, 2_000, max_attempts=8, on_park=turns.give_up, takes=64),
            Pool({TASK: turns.handle}, 256, max_attempts=8, on_park=turns.give_up),
            Pool({EXPIRE: approvals.expire}, 64),
            Pool({RELAY: Relay(host).relay, ASSIGN: Relay(host).assign, TIME_OUT: Desk(host).time_out}, 16),
            Pool({BACKGROUND: skill_jobs.background}, 16),
            Pool(reflector.handlers, 4),
            *learner.pools,
        ]
        if settings.callback_url:
            secret = settings.callback_secret or kept_secret(settings.data_dir, "callback_secret", "whsec_")
            callbacks = Callbacks(store, settings.callback_url, secret)
            stack.push_async_callback(callbacks.close)
            pools.append(Pool({CALLBACK: callbacks.send}, 16, max_attempts=3))

        async def warm_up() -> None:
            await asyncio.sleep(LISTENING_WAIT)
            await routing.warmed(BASE)
            await host.memory.cache.space()
            garbage_collector.freeze()

        await asyncio.wait([fitting], timeout=FIRST_FIT_WAIT)
        yield Assistant(
            host,
            Inbox(store, settings.rate_limit, host.vault, faq.look),
            approvals,
            routing,
            claims,
            learner,
            reflector,
            fitting,
            pools,
            metrics,
            with_buttons,
            warm_up,
        )


@asynccontextmanager
async def opened_store(settings: Settings) -> AsyncIterator[Store]:
    try:
        store = await open_store(settings.data_dir, settings.redis_url)
    except StoreError as error:
        raise SetupError(
            f"{'OFFHAND_REDIS_URL' if settings.redis_url else 'OFFHAND_DATA_DIR'}: {error}"
        ) from None
    try:
        yield store
    finally:
        await store.close()


async def _cancel(*tasks: asyncio.Task[None]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)


def _turn_runner(
    host: Host,
    routing: Routing,
    faq: FaqRouting,
    guard: Guard,
    selection: Selection,
    models: Models | None,
    reflector: Reflector,
    committer: Committer,
) -> TurnRunner:
    settings, persona = host.settings, _persona(host.settings)
    system = prompt("system", persona=persona)
    if models is None:
        reasoner = Reasoner(None, selection, system)
        firings = Firings(routing, guard, reasoner, reasoner)
        return TurnRunner(host, routing, faq, guard, reasoner, None, committer, firings)

    def keep_lesson(run: Run, situation: str, problem: str, advice: str) -> list[Operation]:
        origin = run.caller.origin
        if origin.anonymous:
            return []
        return reflector.keep_lesson(origin, run.journal.turn, situation, problem, advice, run.untrusted)

    react = React(models, guard, settings.limits, final_check(models) if settings.final_check else None)
    reasoner = Reasoner(react, selection, system)
    runner = TaskRunner(models, host, guard.toolbox, settings.limits, keep_lesson, persona)
    one_step = Reasoner(React(models, guard, replace(settings.limits, steps=1)), selection, system)
    tasks, firings = Tasks(runner, reasoner, guard), Firings(routing, guard, reasoner, one_step)
    return TurnRunner(host, routing, faq, guard, reasoner, tasks, committer, firings)


def _persona(settings: Settings) -> str:
    try:
        return read_text(settings.persona).strip() if settings.persona else ""
    except SetupError as error:
        raise SetupError(f"OFFHAND_PERSONA: {error}") from None
