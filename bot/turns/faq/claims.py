"""Whether the FAQ has a better claim to a message than the router's decision. It needs no turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from bot.turns.faq.confidence import WIDEST_MARGIN, Calibration, shipped_calibration
from bot.turns.faq.index import MOST_CHOICES, FaqIndex, Nearest
from bot.turns.faq.live import LiveFaq
from bot.turns.faq.near_misses import content_words
from bot.turns.route import Route
from bot.turns.routing import Routing, Utterance
from memory.faq import FAQ, FaqEntry, in_force
from memory.service import Memory
from router import Decision, Message, Situation
from router.decision import Stage
from router.text.message import MAX_CHARACTERS, read

ENTRY = "faq_entry"  # The slot that holds an entry's id.
LIKELY = 0.85  # From this confidence, it is worth asking whether an entry was meant.
UNSURE = "the FAQ has a question like it, but not like enough"
OFFERED = "the user is asked which of the FAQ's questions is meant"


def is_sure(nearest: Nearest, calibration: Calibration, precision: float) -> bool:
    confidence = calibration.confidence(nearest.cosine, nearest.margin)
    return not nearest.doubtful and confidence >= calibration.threshold(precision, nearest.english)


def is_likely(nearest: Nearest, calibration: Calibration) -> bool:
    """That one of its entries is meant, so their lead over each other does not count."""
    return calibration.confidence(nearest.cosine, WIDEST_MARGIN) >= LIKELY


class Claim(NamedTuple):
    # One that doubts sends the message to the agent, and one that yields leaves the router's decision.
    does: Literal["answer", "offer", "doubt", "yield"]
    entries: list[FaqEntry]
    stage: Stage
    confidence: float


@dataclass(frozen=True, slots=True)
class FaqClaims:
    faq: LiveFaq
    routing: Routing
    memory: Memory
    precision: float
    has_model: bool

    async def decide(self, utterance: Utterance, situation: Situation) -> Decision:
        """What a turn would make of a chat's first message, for trials."""
        routed = await self.routing.decide(utterance, situation)
        claim = await self.claim(await self.faq.current(), utterance, routed)
        if not claim or (claim.does == "yield" and (routed.intent or routed.confidence > claim.confidence)):
            return routed
        slots = {ENTRY: claim.entries[0].id, "question": claim.entries[0].question}
        found = Decision(routed.text, confidence=claim.confidence, best=FAQ, slots=slots)
        if claim.does == "answer":
            return replace(found, intent=FAQ, stage=claim.stage)
        return replace(found, reason=OFFERED if claim.does == "offer" else UNSURE)

    async def nearest(self, text: str) -> FaqEntry | None:
        if not (await self.faq.current()).texts:
            return None
        utterance = Utterance(read(text), self.routing.embedder)
        index, vector = await self.faq.embedded(), await utterance.vector()
        nearest = None if vector is None else index.nearest(utterance.message, vector)
        return nearest.entries[0] if nearest else None

    async def claim(self, index: FaqIndex, utterance: Utterance, routed: Route | Decision) -> Claim | None:
        message, profile = utterance.message, self.routing.router.profiles.get(routed.intent or "")
        operators, by_pattern = profile is not None and not profile.shipped, routed.stage == "pattern"
        if not index.texts or len(message.text) > MAX_CHARACTERS or (operators and by_pattern):
            return None
        if entries := await self._in_force(index.exact(message)):
            return Claim("answer" if len(entries) == 1 else "offer", entries, "pattern", 1)
        if operators or routed.in_context or routed.replaces or self.routing.refuses(message):
            return None
        if profile and by_pattern:
            free = [name for name, slot in profile.slots.items() if slot.free and name in routed.slots]
            if not _is_guess(message, [routed.slots[name] for name in free]):
                return None
        return await self._by_meaning(utterance, by_pattern)

    async def _by_meaning(self, utterance: Utterance, by_pattern: bool) -> Claim | None:
        index, vector = await self.faq.embedded(), await utterance.vector()
        nearest = None if vector is None else index.nearest(utterance.message, vector)
        if nearest is None or await self._in_force(nearest.entries) != nearest.entries[: 2 * MOST_CHOICES]:
            return None
        calibration = shipped_calibration()
        claim = Claim(
            "yield", nearest.entries, "embedding", calibration.confidence(nearest.cosine, nearest.margin)
        )
        if is_sure(nearest, calibration, self.precision):
            return claim._replace(does="answer")
        if by_pattern or not is_likely(nearest, calibration):
            return claim
        # The agent has the entry among its notes, so with a model one likely entry is no reason to ask.
        return claim._replace(does="doubt" if self.has_model and len(nearest.entries) == 1 else "offer")

    async def _in_force(self, entries: Sequence[FaqEntry]) -> list[FaqEntry]:
        return [entry for entry in entries[: 2 * MOST_CHOICES] if await in_force(self.memory, entry)]


def _is_guess(message: Message, free_text: Sequence[object]) -> bool:
    """True of a pattern such as "cancel {which}", but "set a reminder for {what}" names its skill."""
    spelt = content_words(message) - content_words(read(" ".join(map(str, free_text))))
    return bool(free_text) and len(spelt) < 2
