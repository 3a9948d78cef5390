import asyncio
from types import SimpleNamespace

import pytest

from bot.turns import pacing
from memory import idle
from memory.queue import current_job


class Burst:
    def __init__(self):
        self.pace, self.served = pacing.Pace(), []

    def send(self, name, came=None):
        return asyncio.create_task(self._serve(name, came))

    async def _serve(self, name, came):
        current_job.set(came and SimpleNamespace(due=came))
        async with self.pace.turn():
            self.served.append(name)
            await asyncio.sleep(0)
            assert self.served[-1] == name, "two held the lock at once"


@pytest.fixture
def burst():
    return Burst()


async def test_a_new_message_passes_a_backlog(burst):
    backlog = [burst.send(number) for number in range(100)]
    await backlog[0]
    await burst.send("new")
    assert len(burst.served) < 10
    await asyncio.gather(*backlog)


async def test_a_new_message_passes_older_ones_that_get_to_the_lock_after_it(burst):
    sent = [burst.send(number, came=1) for number in range(50)]
    sent += [burst.send("new", came=2), *(burst.send(number, came=1) for number in range(50, 100))]
    await asyncio.gather(*sent)
    assert burst.served.index("new") < 3


async def test_a_backlog_drains_while_new_messages_keep_coming(burst):
    backlog, later = asyncio.gather(*map(burst.send, range(10))), []
    while not backlog.done():
        assert len(burst.served) < 100
        later.append(burst.send(object()))
        await asyncio.sleep(0)
    for message in later:
        message.cancel()
    await asyncio.wait(later)


@pytest.mark.parametrize(("quick_turns", "all_go_first"), [(5, True), (1_000, False)])
async def test_quick_turns_go_before_a_backlog_but_cannot_starve_it(
    burst, monkeypatch, quick_turns, all_go_first
):
    seconds = 0
    monkeypatch.setattr(idle, "time", SimpleNamespace(perf_counter=lambda: seconds))
    async with burst.pace.turn():
        queued = burst.send("queued")
        await asyncio.sleep(0)
    for _ in range(quick_turns):
        seconds += 0.002
        await asyncio.sleep(0)
    assert (burst.served == []) == all_go_first
    await queued


@pytest.mark.parametrize("stays", range(3))
async def test_cancelled_messages_hold_nobody_up(burst, stays):
    async with burst.pace.turn():
        queued = [burst.send(number) for number in range(3)]
        await asyncio.sleep(0)
    survivor = queued.pop(stays)
    for message in queued:
        message.cancel()
    await asyncio.wait_for(asyncio.gather(survivor, burst.send("next")), 10)
    assert set(burst.served) == {stays, "next"}
