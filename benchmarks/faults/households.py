"""Pairs of members who share a list, remind each other and set routines, while all around them fails."""

import asyncio
import re
from dataclasses import dataclass, field

from bot.channels.http.schemas import DEFAULT_CHAT

_LANES = ("wake", "background", "turn", "deliver")
STEPS_EACH = 10  # Of one household, which keeps it under the limits on reminders for others and on routines.


@dataclass(frozen=True)
class Step:
    """Ann and Bea each add an item to their list at once. Ann also reminds Bea, and Bea sets a routine."""

    number: int
    household: int

    @property
    def members(self):
        return f"ann{self.household}", f"bea{self.household}"

    @property
    def items(self):
        return f"apple{self.number}", f"bean{self.number}"

    @property
    def parcel(self):
        return f"parcel{self.number}"

    @property
    def crate(self):
        return f"crate{self.number}"


@dataclass
class Outcome:
    """What the members of one household saw in the end."""

    replies: dict = field(default_factory=dict)  # To each item's addition.
    shared_list: str = ""
    notices: list = field(default_factory=list)  # Each as its user, kind and text.


class Households:
    """Its members use HTTP, whose outbox shows each delivery exactly once."""

    def __init__(self, plan, messages, users):
        every = messages[plan.household_every // 2 :: plan.household_every]
        self.steps = {one.number: Step(one.number, n // STEPS_EACH) for n, one in enumerate(every)}
        self._members = {step.household: step.members for step in self.steps.values()}
        self.outcomes = {household: Outcome() for household in self._members}
        self._users, self._tasks = users, []

    async def found(self):
        for ann, bea in self._members.values():
            await self._users.ask(ann, "/household create")
            invitation = await self._users.ask(ann, "/household invite")
            await self._users.ask(bea, re.search(r"/household join \w+", invitation)[0])
            await self._users.ask(bea, "/household nickname Bea")

    def take_step(self, number):
        if step := self.steps.get(number):
            ann, bea = step.members
            self._tasks += map(
                asyncio.create_task,
                (
                    *(self._add(step, *pair) for pair in zip(step.members, step.items, strict=True)),
                    self._users.ask(ann, f"remind Bea in 2 seconds to fetch {step.parcel}"),
                    self._users.ask(bea, f"in 2 seconds send me my {step.crate} list"),
                ),
            )

    async def settle(self, store):
        """Waits for every delivery, and then until no job is left that could repeat one."""
        await asyncio.gather(*self._tasks)
        for household, (ann, _) in self._members.items():
            self.outcomes[household].shared_list = await self._users.ask(ann, "show our shopping list")
        while await self._read_outboxes() < 2 * len(self.steps):
            await asyncio.sleep(0.3)
        members = [user for pair in self._members.values() for user in pair]
        lanes = [(f"api:{user}", f"{kind}:{DEFAULT_CHAT}") for kind in _LANES for user in members]
        # Work moves from lane to lane, so one quiet pass is not enough.
        while any([await store.lane_depth(*lane) for lane in lanes * 3]):
            await asyncio.sleep(0.1)
        await self._read_outboxes()

    async def close(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _read_outboxes(self):
        for household, pair in self._members.items():
            items = [item for user in pair for item in await self._users.outbox(user)]
            kept = (item for item in items if item["kind"] != "household")  # The news that Bea has joined.
            self.outcomes[household].notices = [(one["user_id"], one["kind"], one["text"]) for one in kept]
        return sum(len(set(outcome.notices)) for outcome in self.outcomes.values())

    async def _add(self, step, user, item):
        reply = await self._users.ask(user, f"add {item} to our shopping list")
        self.outcomes[step.household].replies[item] = reply


def judge_step(findings, step, outcome):
    """A list holds an item once anyway, so an addition that ran twice shows in its reply."""
    counts = {item: outcome.shared_list.count(item) for item in step.items}
    findings.wrong |= {item for item in step.items if not outcome.replies.get(item, "").startswith("Added")}
    for word, kind in ((step.parcel, "reminder"), (step.crate, "routine")):
        got = [(user, its_kind) for user, its_kind, text in outcome.notices if word in text]
        counts[word] = len(got)
        if set(got) - {(step.members[1], kind)}:
            findings.wrong.add(word)
    findings.lost |= {word for word, count in counts.items() if not count}
    findings.repeated_effects |= {word for word, count in counts.items() if count > 1}
    findings.household_effects += sum(counts.values())
