"""Which candidates other users bear out. A user has one vote, however much they send."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from bot.learning.examples import Example, StoredExample
from memory.encoder.base import Vectors

VOTERS = 5
LEAST_AGREEING = 2  # Other users.
NEAR = 0.6  # The cosine below which a message says nothing about another.
MOST_OF_ONE_USER = 50
MOST_OF_ONE_INTENT = 100


def agreed(
    candidates: Sequence[StoredExample], others: Sequence[StoredExample], learned: Sequence[StoredExample]
) -> list[StoredExample]:
    """`others` are the candidates that only vote. Every one needs its vector."""
    if not candidates:
        return []
    everyone = [*candidates, *others, *learned]
    votes, vectors = [held.example for held in everyone], np.array([held.vector for held in everyone])
    words = _users_of_words(votes)
    known = {held.example.signature for held in learned}
    users = Counter(held.example.user for held in learned if held.example.automatic)
    intents = Counter(held.example.intent for held in learned)
    chosen = []
    for held, vector in zip(candidates, vectors, strict=False):
        one = held.example
        room = users[one.user] < MOST_OF_ONE_USER and intents[one.intent] < MOST_OF_ONE_INTENT
        shared = all(len(words[one.intent, word]) > LEAST_AGREEING for word in one.new_words)
        if room and shared and one.signature not in known and _wins(one, votes, vectors @ vector):
            chosen.append(held)
            known.add(one.signature)
            users[one.user] += 1
            intents[one.intent] += 1
    return chosen


def _wins(candidate: Example, votes: Sequence[Example], cosines: Vectors) -> bool:
    """The users with the nearest messages vote, each with the label of their nearest."""
    near = np.flatnonzero(cosines >= NEAR)
    ballots: dict[str, str | None] = {}
    for row in near[np.argsort(-cosines[near])]:
        if votes[row].user != candidate.user:
            ballots.setdefault(votes[row].user, votes[row].intent)
        if len(ballots) == VOTERS:
            break
    agreeing = sum(intent == candidate.intent for intent in ballots.values())
    return agreeing >= LEAST_AGREEING and 2 * agreeing > len(ballots)


def _users_of_words(examples: Sequence[Example]) -> dict[tuple[str | None, str], set[str]]:
    users: dict[tuple[str | None, str], set[str]] = {}
    for example in examples:
        for word in example.new_words:
            users.setdefault((example.intent, word), set()).add(example.user)
    return users
