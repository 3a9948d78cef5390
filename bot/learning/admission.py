"""Which candidates may go in with no operator. It touches no store, so the benchmark runs it as it is."""

import asyncio
from collections.abc import Awaitable, Callable, Container, Sequence
from dataclasses import dataclass

from bot.learning.agreement import agreed
from bot.learning.estimate import Estimate
from bot.learning.examples import StoredExample
from bot.learning.trainer import Trainer
from bot.learning.versions import MOST_EXAMPLES

NOISE = 0.2  # Of the mistakes. Fits that are equally good differ by this much.


@dataclass(frozen=True, slots=True)
class Verdict:
    admitted: Sequence[StoredExample] = ()
    fitted: bytes | None = None
    refusal: str | None = None


async def admit(
    trainer: Trainer,
    candidates: Sequence[StoredExample],
    learned: Sequence[StoredExample],
    read_only: Container[str | None],
    before: Sequence[bytes | None],
    fit: Callable[[Sequence[StoredExample]], Awaitable[bytes | None]],
) -> Verdict:
    """`before` are the fits to be no worse than: the trusted one too, or small losses would add up."""
    chosen = await asyncio.to_thread(_proposed, candidates, learned, read_only)
    if not chosen:
        return Verdict()
    fitted = await fit([*learned, *chosen])
    new, *old = await asyncio.to_thread(lambda: [trainer.estimate(one) for one in (fitted, *before)])
    if refusal := next(filter(None, (_refusal(new, one) for one in old)), None):
        return Verdict(refusal=f"{len(chosen)} agreed candidates were held back: {refusal}.")
    return Verdict(chosen, fitted)


def _proposed(
    candidates: Sequence[StoredExample], learned: Sequence[StoredExample], read_only: Container[str | None]
) -> list[StoredExample]:
    barred = {held.example.signature for held in candidates if held.example.rejected}
    eligible: list[StoredExample] = []
    others: list[StoredExample] = []
    for held in candidates:
        one = held.example
        if not (one.rejected or one.untrusted):  # One document could cast every user's vote.
            may = one.intent in read_only and one.readable and not (barred and one.signature in barred)
            (eligible if may else others).append(held)
    return agreed(eligible, others, learned)[: max(0, MOST_EXAMPLES - len(learned))]


def _refusal(new: Estimate, old: Estimate) -> str | None:
    """Any fit reaches a precision by answering less, so the two are compared at equal coverage."""
    if not (new.calibrated and old.curve):
        return "there are too few trusted examples to measure precision"
    reach = old.curve[-1].coverage
    before, after = old.mistakes(reach), new.mistakes(reach)
    if after > (1 + NOISE) * before:
        return f"mistakes on the held-out trusted examples would rise from {before:.1%} to {after:.1%}"
    return None
