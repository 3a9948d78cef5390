"""Jobs that start from the commit that queues them, and records that are watched."""

import asyncio

import pytest

from memory.queue import Pool
from memory.store import Conflict, Emit, Enqueue, Expect, LeaseLost, Put
from tests.memory.test_queue import counted, emptied, quick_pauses, until, working  # noqa: F401

HERE, ABSENT = ("c", "here"), ("c", "absent")


async def taking(store, lane, *more, **job):
    await store.commit(
        "s", [Put(*HERE, {"lane": lane}), Enqueue("k", lane, **job), *more], take=[HERE, ABSENT]
    )


async def test_a_job_is_taken_only_at_the_head_of_its_lane_and_within_the_room(any_store):
    jobs, go = [], asyncio.Event()

    async def handle(job):
        jobs.append(job)
        await go.wait()

    async with working(any_store, Pool({"k": handle}, 100, takes=2)):
        await until(lambda: any_store.takers)
        with pytest.raises(Conflict):  # It gives its room back.
            await taking(any_store, "refused", Expect(*ABSENT, 1))
        await taking(any_store, "elsewhere", channel="not served")
        await taking(any_store, "a", key="once")
        await taking(any_store, "dropped", key="once")
        for lane in ("a", "b", "c"):
            await taking(any_store, lane)
        await until(lambda: len(jobs) == 3)
        go.set()
        await emptied(any_store, lane="a")
    assert [(job.lane, bool(job.records)) for job in jobs] == [
        ("a", True),
        ("b", True),
        ("c", False),
        ("a", False),
    ]
    assert jobs[1].records[HERE].value == {"lane": "b"} and jobs[1].records[ABSENT] is None
    assert (jobs[0].attempt, jobs[0].token) == (1, 1)


async def test_another_process_gets_a_taken_job_when_its_lease_ends(any_store, other_store):
    class Dying:
        def reserve(self, job):
            return 0.3

        def start(self, job):
            self.job = job

    ran = asyncio.Queue()
    any_store.takers["k"] = dying = Dying()
    async with working(other_store, Pool({"k": ran.put}, 100, takes=1), lease=0.3):
        await asyncio.sleep(0.1)  # It has looked, and found nothing.
        await taking(any_store, "l")
        again = await asyncio.wait_for(ran.get(), 5)
    assert (again.id, again.attempt, again.records) == (dying.job.id, 2, {})
    with pytest.raises(LeaseLost):
        await any_store.commit("s", [], job=dying.job, finish=True)


async def test_a_watch_reads_only_what_another_process_wrote(any_store, other_store):
    await asyncio.sleep(0.1)  # A new store wakes every waiter once.
    reads = counted(any_store, "get")
    with any_store.watch("s", *HERE) as watch:
        await any_store.commit("s", [Put(*HERE, {"n": 1}), Emit("here", {})])
        assert (await watch.next(5), reads) == ({"n": 1}, [])
    with any_store.watch("s", *HERE) as watch:
        with pytest.raises(Conflict):
            await any_store.commit("s", [Put(*HERE, {"n": 2}), Emit("here", {}), Expect(*HERE, 0)])
        assert await watch.next(5) == {"n": 1}
        await other_store.commit("s", [Put(*HERE, {"n": 3}), Emit("here", {})])
        assert await asyncio.wait_for(watch.next(60), 5) == {"n": 3}
    found = await any_store.get_many("s", [ABSENT, HERE])
    assert [record and record.value for record in found.values()] == [None, {"n": 3}]
