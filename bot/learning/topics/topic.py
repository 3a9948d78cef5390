"""A group of missed messages, and what an operator has done about it."""

import time
from collections import Counter
from collections.abc import Collection, Sequence, Set
from typing import Literal, Self

import numpy as np
from pydantic import BaseModel

from bot.learning.topics.grouping import Placed
from bot.learning.topics.missed import Missed
from memory.origin import SYSTEM
from memory.store import Store

SETTLED = "settled-topics"  # In the system's scope. A record lists turns' keys, and nothing of their users.
LEAST_MESSAGES = 2
MOST_SAMPLES = 20
TREND_DAYS = 14
COSTS = ("model_calls", "tokens", "microdollars", "unpriced_calls")
_DAY = 86_400

Status = Literal["accepted", "dismissed"]


class Topic(BaseModel):
    """It holds no words, so a copy in memory keeps nothing that an erasure should remove."""

    keys: frozenset[str]  # Of its turns.
    samples: dict[str, str]  # Their scopes by their keys: in distinct words, the most typical first.
    users: int
    unanswered: int
    trend: list[int]  # By UTC day, ending today.
    latest: float
    cost: dict[str, int]
    nearest: list[str]  # The router's guesses for its messages, commonest first.

    @property
    def id(self) -> str:
        """Groups shift as messages arrive, so a topic is known by any one of its messages."""
        return next(iter(self.samples))

    @classmethod
    def of(cls, members: Sequence[tuple[float, Missed]]) -> Self:
        """Each message comes with how typical it is, which is the same for the same words."""
        messages, today = [message for _, message in members], time.time() // _DAY
        distinct = [message for _, message in sorted(dict(members).items(), reverse=True)]
        spread = np.linspace(0, len(distinct) - 1, min(len(distinct), MOST_SAMPLES)).round().astype(int)
        ages = Counter(int(today - message.at // _DAY) for message in messages)
        guesses = Counter(message.nearest for message in messages if message.nearest)
        return cls(
            keys=frozenset(message.key for message in messages),
            samples={distinct[at].key: distinct[at].scope for at in spread},
            users=len({message.user for message in messages}),
            unanswered=sum(not message.answered for message in messages),
            trend=[ages[age] for age in reversed(range(TREND_DAYS))],
            latest=max(message.at for message in messages),
            cost={name: sum(getattr(message, name) for message in messages) for name in COSTS},
            nearest=[name for name, _ in guesses.most_common(5)],
        )

    def is_among(self, settled: Set[str]) -> bool:
        """Whether most of its messages are. Those that came after the last such one do not count."""
        if not (marked := self.keys & settled):
            return False
        last = max(marked)
        return 2 * len(marked) > sum(key <= last for key in self.keys)


def topics_of(missed: Sequence[Missed], placed: Placed, accepted: Collection[str] = ()) -> list[Topic]:
    """The largest first. Accepted messages are left out, so that what is still missed shows afresh."""
    groups: dict[float, list[tuple[float, Missed]]] = {}
    for message, (number, typical) in zip(missed, placed.tolist(), strict=True):
        if number >= 0 and message.key not in accepted:
            groups.setdefault(number, []).append((typical, message))
    topics = [Topic.of(members) for members in groups.values() if len(members) >= LEAST_MESSAGES]
    return sorted(topics, key=lambda topic: (-len(topic.keys), -topic.latest))


async def settled_keys(store: Store) -> dict[Status, set[str]]:
    keys: dict[Status, set[str]] = {"accepted": set(), "dismissed": set()}
    async for page in store.pages(SYSTEM, SETTLED):
        for record in page:
            keys[record.value["status"]].update(record.value["keys"])
    return keys
