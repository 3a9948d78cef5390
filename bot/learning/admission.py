"""Which candidates take effect with no operator: for all users, or for their own user alone.

Nothing here touches the store, so that the benchmarks can run it.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Container, Sequence
from dataclasses import dataclass

import numpy as np

from bot.learning.estimate import Estimate
from bot.learning.examples import Example, StoredExample
from bot.learning.trainer import Trainer
from bot.learning.versions import MOST_EXAMPLES
from memory.encoder.base import Vectors

VOTERS = 5
LEAST_AGREEING = 2  # Users besides the candidate's own.
NEAR = 0.6  # The cosine below which a message says nothing about another.
MOST_OF_ONE_USER = 50
MOST_OF_ONE_INTENT = 100
MOST_PERSONAL = 200  # Examples of one user in one scope.
NOISE = 0.2  # Two fits that are equally good may differ by this share of their mistakes.


@dataclass(frozen=True, slots=True)
class Admission:
    """The outcome of a round: the new examples and the fit that includes them, or why there are none."""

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
) -> Admission:
    """The candidates that users agree on, if a trial fit with them is no worse than any fit in `before`.

    `before` should include the fit with nothing learned, or small losses would add up over the rounds.
    """
    chosen = await asyncio.to_thread(agreed, candidates, learned, read_only)
    if not chosen:
        return Admission()
    fitted = await fit([*learned, *chosen])
    # Of whole calls, patterns answer many, and would hide what the examples did to the classifier.
    fits = (fitted, *before)
    new, *old = await asyncio.to_thread(lambda: [trainer.estimate(one, whole_calls=False) for one in fits])
    if refusal := next(filter(None, (_refusal(new, one) for one in old)), None):
        return Admission(refusal=f"{len(chosen)} agreed candidates were held back: {refusal}.")
    return Admission(chosen, fitted)


def agreed(
    candidates: Sequence[StoredExample], learned: Sequence[StoredExample], read_only: Container[str | None]
) -> list[StoredExample]:
    """The candidates that other users' messages support. Every example needs its vector."""
    voters = [*filter(_may_vote, candidates), *learned]
    votes, vectors = [stored.example for stored in voters], np.array([stored.vector for stored in voters])
    users_of_word = defaultdict(set)
    for vote in votes:
        for word in vote.new_words:
            users_of_word[vote.intent, word].add(vote.user)
    rejected = (stored for stored in candidates if stored.example.rejected)
    settled = {stored.example.signature for stored in (*rejected, *learned)}
    users = Counter(stored.example.user for stored in learned if stored.example.automatic)
    intents = Counter(stored.example.intent for stored in learned)
    chosen = []
    for stored in (stored for stored in candidates if _is_eligible(stored, read_only)):
        one = stored.example
        room = users[one.user] < MOST_OF_ONE_USER and intents[one.intent] < MOST_OF_ONE_INTENT
        shared = all(len(users_of_word[one.intent, word]) > LEAST_AGREEING for word in one.new_words)
        if room and shared and one.signature not in settled and _wins(one, votes, vectors @ stored.vector):
            chosen.append(stored)
            settled.add(one.signature)
            users[one.user] += 1
            intents[one.intent] += 1
    return chosen[: max(0, MOST_EXAMPLES - len(learned))]


def confirmed(
    new: StoredExample, own: Sequence[StoredExample], read_only: Container[str | None]
) -> list[StoredExample]:
    """Which of a user's candidates become personal examples, now that `new` has joined `own`.

    The agent must have chosen the same intent twice: for the same words, or for messages that are near.
    """
    voters = [stored for stored in own if _may_vote(stored) and stored.example.intent]
    near = [new, *(stored for stored in voters if _nearness(stored, new) >= NEAR)] if _may_vote(new) else []

    def wins(stored: StoredExample) -> bool:
        others = [(_nearness(stored, other), other) for other in (new, *voters) if other is not stored]
        ballots = [(cosine, other.example.intent == stored.example.intent) for cosine, other in others]
        votes = [agrees for cosine, agrees in sorted(ballots, reverse=True)[:VOTERS] if cosine >= NEAR]
        disputed = any(other.example.contradicts(stored.example) for other in (new, *own))
        return 2 * sum(votes) > len(votes) and not disputed

    room = MOST_PERSONAL - sum(stored.example.personal for stored in voters)
    waiting = (stored for stored in near if not stored.example.personal and _is_eligible(stored, read_only))
    return list(filter(wins, waiting))[: max(0, room)]


def _may_vote(stored: StoredExample) -> bool:
    """An untrusted candidate has no vote, since one document could have chosen every user's label."""
    return not (stored.example.rejected or stored.example.untrusted)


def _is_eligible(stored: StoredExample, read_only: Container[str | None]) -> bool:
    return _may_vote(stored) and stored.example.readable and stored.example.intent in read_only


def _nearness(one: StoredExample, other: StoredExample) -> float:
    """1 for the same words, else the cosine, or 0 if their vectors cannot be compared."""
    if one.example.signature == other.example.signature:
        return 1
    if one.vector is None or other.vector is None or one.example.encoder != other.example.encoder:
        return 0
    return float(one.vector @ other.vector)


def _wins(candidate: Example, votes: Sequence[Example], cosines: Vectors) -> bool:
    """The users with the nearest messages vote, once each however much they send."""
    near = np.flatnonzero(cosines >= NEAR)
    ballots: dict[str, str | None] = {}
    for row in near[np.argsort(-cosines[near])]:
        if votes[row].user != candidate.user:
            ballots.setdefault(votes[row].user, votes[row].intent)
        if len(ballots) == VOTERS:
            break
    agreeing = sum(intent == candidate.intent for intent in ballots.values())
    return agreeing >= LEAST_AGREEING and 2 * agreeing > len(ballots)


def _refusal(new: Estimate, old: Estimate) -> str | None:
    """Any fit reaches a precision by answering less, so the two are compared at equal coverage."""
    if not (new.calibrated and old.curve):
        return "there are too few trusted examples to measure precision"
    reach = old.curve[-1].coverage
    before, after = old.mistakes(reach), new.mistakes(reach)
    if after > (1 + NOISE) * before:
        return f"mistakes on the held-out trusted examples would rise from {before:.1%} to {after:.1%}"
    return None
