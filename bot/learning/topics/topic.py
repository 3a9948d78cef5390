"""A group of missed messages, and what is shown of it."""

import asyncio
import time
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from bot.learning.topics.grouping import Placed
from bot.learning.topics.missed import PAUSE, Missed

LEAST_MESSAGES = 2
MOST_SAMPLES = 20
TREND_DAYS = 14
COSTS = ("model_calls", "tokens", "microdollars", "unpriced_calls")
_DAY = 86_400
_SLICE = 300


@dataclass(frozen=True, slots=True)
class Topic:
    """It holds no words, so keeping it cannot outlast an erasure."""

    keys: frozenset[str]
    samples: list[Missed]  # In distinct words, from the most typical to the least.
    users: int
    unanswered: int
    trend: list[int]  # By UTC day, ending today.
    latest: float
    cost: dict[str, int]
    nearest: list[str]  # The router's guesses for its messages, commonest first.
    dismissed: bool

    @property
    def id(self) -> str:
        """Groups shift as messages arrive, so a topic is known by any one of its messages."""
        return self.samples[0].key

    @classmethod
    def of(cls, members: Sequence[tuple[float, Missed]], dismissed: Collection[str]) -> Self:
        """Each message comes with how typical it is, which is the same for the same words."""
        messages, today = [message for _, message in members], time.time() // _DAY
        distinct = [message for _, message in sorted(dict(members).items(), reverse=True)]
        spread = np.linspace(0, len(distinct) - 1, min(len(distinct), MOST_SAMPLES)).round().astype(int)
        ages = Counter(int(today - message.at // _DAY) for message in messages)
        guesses = Counter(message.nearest for message in messages if message.nearest)
        keys = frozenset(message.key for message in messages)
        # Later messages join a dismissed topic silently, so only those that it had then have a say.
        marked = [key for key in keys if key in dismissed]
        last = max(marked, default="")
        return cls(
            keys=keys,
            samples=[distinct[at] for at in spread],
            users=len({message.user for message in messages}),
            unanswered=sum(not message.answered for message in messages),
            trend=[ages[age] for age in reversed(range(TREND_DAYS))],
            latest=max(message.at for message in messages),
            cost={name: sum(getattr(message, name) for message in messages) for name in COSTS},
            nearest=[name for name, _ in guesses.most_common(5)],
            dismissed=2 * len(marked) > sum(key <= last for key in keys),
        )


async def topics_of(
    missed: Sequence[Missed], placed: Placed, accepted: Collection[str] = (), dismissed: Collection[str] = ()
) -> list[Topic]:
    """The largest first. Accepted messages are left out, so that what is still missed shows afresh."""
    order = np.argsort(placed[:, 0], kind="stable")
    topics, done = [], 0
    for rows in np.split(order, np.flatnonzero(np.diff(placed[order, 0])) + 1):
        if len(rows) < LEAST_MESSAGES or placed[rows[0], 0] < 0:
            continue
        pairs = zip(placed[rows, 1].tolist(), (missed[row] for row in rows), strict=True)
        if len(members := [pair for pair in pairs if pair[1].key not in accepted]) >= LEAST_MESSAGES:
            topics.append(Topic.of(members, dismissed))
        # In slices, since a thread would make each step of a turn wait for the interpreter's lock.
        if (done := done + len(rows)) > _SLICE:
            done = 0
            await asyncio.sleep(PAUSE)
    return sorted(topics, key=lambda topic: (-len(topic.keys), -topic.latest))
