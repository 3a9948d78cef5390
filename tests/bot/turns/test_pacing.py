import asyncio

from bot.turns.pacing import Pace


async def enter(pace, name, entered, hold=None):
    async with pace.turn():
        entered.append(name)
        await (hold.wait() if hold else asyncio.sleep(0))
        assert entered[-1] == name


async def test_a_latecomer_passes_a_backlog_which_still_drains():
    pace, entered, hold = Pace(), [], asyncio.Event()
    names = ["a", "b", "c", "d", "late"]
    everyone = asyncio.gather(enter(pace, "first", entered, hold), *(enter(pace, n, entered) for n in names))
    await asyncio.sleep(0)
    hold.set()
    await everyone
    assert entered == ["first", "late", "a", "d", "b", "c"]


async def test_those_cancelled_in_the_queue_hold_nobody_up():
    pace, entered = Pace(), []
    async with pace.turn():
        stays, called, waiting = (asyncio.create_task(enter(pace, name, entered)) for name in "abc")
        await asyncio.sleep(0)
        waiting.cancel()
    called.cancel()
    await asyncio.wait_for(stays, 10)
    await asyncio.wait_for(enter(pace, "next", entered), 10)
    assert entered == ["a", "next"]
