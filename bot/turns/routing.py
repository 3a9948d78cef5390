"""The router with its encoder."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from threading import Event

from agent.tools.selection import Vector
from bot.turns.pacing import Pace
from languages import BASE
from memory.encoder import Embedder, Encoder, Encoding
from memory.origin import Origin
from router import Decision, Message, Router, Situation
from router.cache import fit_cached
from router.catalogue import signature
from router.encoder import Encoder as FitEncoder
from router.router import ColdLanguage
from router.stages.reading import abstain

log = logging.getLogger(__name__)

LEAST_LIKELY = 0.1  # The router has a best guess for every message, however far off.
BELOW_FLOOR = "spot checks found too many mistakes at this confidence"
# One at a time: a cancelled fit runs on until it next needs the encoder, and a run of edits cancels many.
_FITS = ThreadPoolExecutor(1, "fit")


@dataclass(frozen=True, slots=True)
class Floors:
    """The least confidence for an answer of the embedding stage, as spot checks have set it."""

    usual: float = 0  # For an intent that has not been checked.
    by_intent: Mapping[str, float] = field(default_factory=dict)

    def withhold(self, intent: str, confidence: float) -> bool:
        return confidence < self.by_intent.get(intent, self.usual)


@dataclass(slots=True)
class Utterance:
    """A message, embedded at most once for the router, recall and the choice of tools."""

    message: Message
    embedder: Embedder
    best: str | None = None  # The intent that the router thought likeliest, even if it abstained.
    _encoding: Encoding | None = None

    async def encoding(self) -> Encoding | None:
        if self._encoding is None:
            self._encoding = await self.embedder.encoding(self.message.core)
        return self._encoding

    async def vector(self) -> Vector | None:
        encoding = await self.encoding()
        return encoding.vector if encoding else None


@dataclass(frozen=True, slots=True)
class _Interruptible:
    """An encoder that raises once `stopped` is set. A fit calls it throughout, and so ends soon after."""

    name: str
    encoder: Encoder
    stopped: Event

    def encoding(self, text: str) -> Encoding:
        if self.stopped.is_set():
            raise InterruptedError
        return self.encoder.encoding(text)


async def fit_in_thread(fit: Callable[[FitEncoder], bytes], encoder: Encoder) -> bytes:
    """Cancelling it ends the thread too, which would otherwise hold up the process's exit for minutes."""
    stopped = Event()
    try:
        return await asyncio.wrap_future(_FITS.submit(fit, _Interruptible(encoder.name, encoder, stopped)))
    finally:
        stopped.set()


class Routing:
    def __init__(self, router: Router, embedder: Embedder) -> None:
        self.router = router  # Replaced whenever the intents or the learned set change.
        self.embedder = embedder
        self.refused: set[tuple[str, ...]] = set()  # The signatures of approved counter-examples.
        self.floors = Floors()
        # Amends a decision by what was learned from this speaker alone.
        self.personal: Callable[[Decision, Utterance, Situation, Origin], Awaitable[Decision]] | None = None
        self._pace = Pace()
        self._warming: dict[str, asyncio.Task[None]] = {}

    def read(self, text: str, situation: Situation) -> Utterance:
        return Utterance(self.router.read(text, situation), self.embedder)

    async def read_first(self, text: str, situation: Situation) -> Utterance:
        """Like `read`, but a language's tables are built in a thread, so that other chats need not wait."""
        await self.warmed(BASE)  # Telling a message's language takes tables too.
        while True:
            try:
                warm = {code for code, task in self._warming.items() if task.done()}
                return Utterance(self.router.read(text, situation, warm), self.embedder)
            except ColdLanguage as cold:
                await self.warmed(cold.args[0])

    async def warmed(self, code: str) -> None:
        if code not in self._warming:
            self._warming[code] = asyncio.create_task(asyncio.to_thread(self.router.warm, code))
        await asyncio.shield(self._warming[code])

    def refuses(self, message: Message) -> bool:
        return signature(message) in self.refused

    async def decide(
        self, utterance: Utterance, situation: Situation, origin: Origin | None = None
    ) -> Decision:
        decision = await self._decide(utterance, situation)
        utterance.best = decision.best if decision.confidence >= LEAST_LIKELY else None
        learned = decision.intent if decision.stage == "embedding" else None
        if learned and self.floors.withhold(learned, decision.confidence):
            # It keeps `best` and `slots`, so that a spot check can judge what would have been done.
            decision = replace(decision, intent=None, stage=None, question=None, reason=BELOW_FLOOR)
        if origin and self.personal:
            return await self.personal(decision, utterance, situation, origin)
        return decision

    async def _decide(self, utterance: Utterance, situation: Situation) -> Decision:
        if self.refuses(utterance.message):
            return abstain(utterance.message, "an operator approved it as a counter-example")
        matched = self.router.match(utterance.message, situation)
        if matched and not matched.unchecked:
            return matched
        # Most of these go on to the agent, and patterns must still be answered in between.
        async with self._pace.turn():
            return self.router.classify(utterance.message, await utterance.encoding(), situation, matched)

    def warm(self, router: Router) -> None:
        """Builds the tables that turns take to be ready, in a router that is about to serve. It is slow."""
        for code in {BASE, *list(self._warming)}:
            router.warm(code)

    async def fit(self, trusted: Router | None = None) -> bytes | None:
        """Fits it, or else this router, in a thread. The fit is cached, so it must hold no user's words."""
        trusted, fitted = trusted or self.router, None
        try:
            if self.embedder.encoder:
                fitted = await fit_in_thread(partial(fit_cached, trusted), self.embedder.encoder)
        except Exception:
            log.exception("The router could not be fitted, and keeps to its patterns and any earlier fit")
        for warning in await asyncio.to_thread(lambda: trusted.warnings):
            log.warning("%s", warning)
        return fitted
