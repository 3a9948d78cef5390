"""Waking this process's waiters. A back end feeds it with what any process did."""

import asyncio
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

Topic = tuple[str, str]


async def wait(event: asyncio.Event, timeout: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(timeout):
            await event.wait()


class Signals:
    def __init__(self) -> None:
        # Stays set until someone waits, so work that arrives between a claim and a wait is not missed.
        self._work = asyncio.Event()
        self._kinds: set[str] | None = set()  # Of that work. None stands for any.
        self._alarms: dict[frozenset[str], tuple[float, asyncio.TimerHandle]] = {}  # By kinds of job.
        self._watchers: dict[Topic, set[asyncio.Event]] = {}

    def work(self, kinds: Collection[str] | None = None) -> None:
        self._kinds = None if kinds is None or self._kinds is None else self._kinds.union(kinds)
        self._work.set()

    def work_in(self, seconds: float, kinds: Collection[str]) -> None:
        """Only the earliest alarm for these kinds is kept: the claim that it prompts sets the next one."""
        loop, key = asyncio.get_running_loop(), frozenset(kinds)
        # Some loops round a timer down to the millisecond.
        seconds = max(seconds, 0) + 0.001
        if earlier := self._alarms.get(key):
            if earlier[0] <= loop.time() + seconds:
                return
            earlier[1].cancel()
        self._alarms[key] = loop.time() + seconds, loop.call_later(seconds, self._ring, key)

    def _ring(self, kinds: frozenset[str]) -> None:
        del self._alarms[kinds]
        self.work(kinds)

    async def wait_for_work(self, timeout: float) -> set[str] | None:
        await wait(self._work, timeout)
        self._work.clear()
        kinds, self._kinds = self._kinds, set()
        return kinds or None

    def event(self, topic: Topic) -> None:
        for watcher in self._watchers.get(topic, ()):
            watcher.set()

    def everything(self) -> None:
        """For when wake-ups may have been missed."""
        self.work()
        for topic in self._watchers:
            self.event(topic)

    @contextmanager
    def watch(self, topic: Topic) -> Iterator[asyncio.Event]:
        watcher = asyncio.Event()
        self._watchers.setdefault(topic, set()).add(watcher)
        try:
            yield watcher
        finally:
            self._watchers[topic].discard(watcher)
            if not self._watchers[topic]:
                del self._watchers[topic]
