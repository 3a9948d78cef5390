import asyncio
import time
from contextlib import asynccontextmanager

import pytest

from memory import queue
from memory.queue import Later, Pool, Worker
from memory.store import Add, Enqueue, Put, Unavailable
from tests.support.redis import running_redis
from tests.support.stores import opened


@pytest.fixture(autouse=True)
def quick_pauses(monkeypatch):
    monkeypatch.setattr(queue, "FIRST_BACKOFF", 0.02)
    monkeypatch.setattr(queue, "OUTAGE_PAUSE", 0.02)
    # Every job here must start through a wake-up.
    monkeypatch.setattr(queue, "IDLE_LOOK", 600)


@asynccontextmanager
async def working(store, *pools, lease=10.0):
    worker = Worker(store, pools, [], lease)
    running = asyncio.create_task(worker.run())
    try:
        yield worker
    finally:
        await worker.stop(0)
        await running


async def until(condition):
    async with asyncio.timeout(12):
        while not condition():
            await asyncio.sleep(0.005)


async def emptied(store, scope="s", lane="l"):
    async with asyncio.timeout(12):
        while await store.lane_depth(scope, lane):
            await asyncio.sleep(0.005)


def counted(store, method):
    calls, real = [], getattr(store, method)
    setattr(store, method, lambda *args, **options: calls.append(args) or real(*args, **options))
    return calls


async def test_competing_workers_keep_each_lane_in_order(any_store, other_store):
    seen = {f"user {n}": [] for n in range(8)}

    def pool(store):
        async def handle(job):
            seen[job.scope].append(job.payload["n"])
            await asyncio.sleep(0.002)
            seen[job.scope].append(job.payload["n"])
            await store.commit(job.scope, [Add("c", "k", {"n": 1})], job=job, finish=True)

        return Pool({"k": handle}, capacity=3)

    async with working(any_store, pool(any_store)), working(other_store, pool(other_store)):
        for n in range(10):
            await asyncio.gather(*(any_store.commit(s, [Enqueue("k", "l", {"n": n})]) for s in seen))
        for scope in seen:
            await emptied(any_store, scope)
            assert seen[scope] == sorted([*range(10)] * 2)
            assert (await any_store.get(scope, "c", "k")).value == {"n": 10}


async def test_a_full_pool_leaves_the_others_free(store):
    started, gate = [], asyncio.Event()

    async def handle(job):
        started.append(job.kind)
        if job.kind == "slow":
            await gate.wait()

    async with working(store, Pool({"slow": handle}, 2), Pool({"turn": handle}, 1)):
        await store.commit("s", [*(Enqueue("slow", str(n)) for n in range(5)), *[Enqueue("turn", "l")] * 3])
        await emptied(store)
        assert sorted(started) == ["slow"] * 2 + ["turn"] * 3
        gate.set()
        await until(lambda: len(started) == 8)


async def test_a_handler_that_finished_costs_no_commit_and_may_go_on(store):
    done = []

    async def handle(job):
        await store.commit("s", [], job=job, finish=True)
        await asyncio.sleep(0.2)
        done.append(job)

    await store.commit("s", [Enqueue("k", "l")])
    commits = counted(store, "commit")
    async with working(store, Pool({"k": handle}, 2), lease=0.15):
        await until(lambda: done)
    assert len(commits) == 1


async def test_later_and_outages_count_no_attempt_and_hold_the_lane(store):
    seen, troubles = [], [Later(0.05), Unavailable("down"), Later(0), Unavailable("down")]

    async def handle(job):
        seen.append((job.payload["n"], job.attempt))
        if troubles:
            raise troubles.pop()

    await store.commit("s", [Enqueue("k", "l", {"n": n}) for n in range(2)])
    async with working(store, Pool({"k": handle}, 2, max_attempts=1)):
        await emptied(store)
    assert seen == [(0, 1)] * 5 + [(1, 1)]


async def test_a_job_that_always_fails_is_parked_and_its_lane_goes_on(any_store):
    seen = []

    async def handle(job):
        seen.append((job.payload["n"], job.attempt))
        1 / job.payload["n"]

    async def tell(job, error):
        return [Put("c", "told", {"error": error})]

    await any_store.commit("s", [Enqueue("k", "l", {"n": n}) for n in range(2)])
    async with working(any_store, Pool({"k": handle}, 2, max_attempts=3, on_park=tell)):
        await emptied(any_store)
    assert seen == [(0, 1), (0, 2), (0, 3), (1, 1)]
    [parked] = await any_store.parked()
    assert parked.error == (await any_store.get("s", "c", "told")).value["error"]
    assert parked.error.startswith("ZeroDivisionError")


@pytest.mark.parametrize("trouble", [RuntimeError, asyncio.CancelledError])
async def test_a_job_is_parked_even_if_its_notice_fails(store, trouble):
    async def handle(job):
        raise trouble

    async def tell(job, error):
        raise KeyError("chat")

    await store.commit("s", [Enqueue("k", "l")])
    async with working(store, Pool({"k": handle}, 1, max_attempts=2, on_park=tell)):
        await emptied(store)
    assert [job.attempt for job in await store.parked()] == [2]


async def crashed(store, times, jobs=1):
    for _ in range(times):
        assert len(await store.claim(["k"], [], limit=jobs, lease=0)) == jobs


async def test_only_the_job_that_keeps_killing_its_process_is_parked(any_store):
    store, names, done, under_way = any_store, ["slow", "poison", "slower"], [], []

    async def handle(job):
        under_way.append(job.lane)
        await asyncio.sleep(600 if job.lane == "poison" else 0.1)
        done.append(job.lane)

    await store.commit("s", [Enqueue("k", name) for name in names])
    await crashed(store, 2, jobs=3)
    pool = Pool({"k": handle}, 3, max_attempts=3)
    async with working(store, pool, lease=0.2):
        await until(lambda: "poison" in under_way)
        assert set(under_way) - set(done) == {"poison"}
        release, store.release = store.release, lambda *_, **__: asyncio.sleep(0)  # As if it had died.
    store.release = release
    async with working(store, pool, lease=0.2):
        for name in names:
            await emptied(store, lane=name)
    assert sorted(done) == ["slow", "slower"] and under_way.count("poison") == 1
    [parked] = await store.parked()
    assert parked.lane == "poison" and "died" in parked.error


async def test_a_job_is_not_parked_for_crashes_that_came_before_it_could_run(store):
    ran = asyncio.Queue()
    await store.commit("s", [Enqueue("k", "l")])
    await crashed(store, 6)
    async with working(store, Pool({"k": ran.put}, 1, max_attempts=3), lease=0.1):
        await emptied(store)
    assert ran.qsize() == 1 and await store.parked() == []


async def test_a_young_process_hands_back_a_job_on_its_last_attempts(store):
    ran = asyncio.Queue()
    await store.commit("s", [Enqueue("k", "l")])
    await crashed(store, 3)
    releases, began = counted(store, "release"), time.monotonic()
    async with working(store, Pool({"k": ran.put}, 1, max_attempts=5), lease=0.2):
        await emptied(store)
    assert releases and time.monotonic() - began >= 0.6
    assert ran.get_nowait().attempt == 4


async def test_a_long_job_keeps_its_lease(store):
    attempts = []

    async def handle(job):
        attempts.append(job.attempt)
        await asyncio.sleep(1.2)

    await store.commit("s", [Enqueue("k", "l")])
    async with working(store, Pool({"k": handle}, 2), lease=0.9):
        await emptied(store)
    assert attempts == [1]


async def test_a_handler_whose_lease_is_taken_is_cancelled(any_store, other_store):
    thieves, cancelled = [], []

    async def handle(job):
        try:
            while not thieves:
                await any_store.renew(job, 0)
                thieves.extend(await other_store.claim(["k"], [], limit=1, lease=60))
            await asyncio.sleep(60)
        except asyncio.CancelledError:
            cancelled.append(job)
            raise

    await any_store.commit("s", [Enqueue("k", "l")])
    async with working(any_store, Pool({"k": handle}, 1), lease=0.6):
        await until(lambda: cancelled)
    assert await other_store.commit("s", [], job=thieves[0], finish=True)


async def test_stopping_drains_then_releases(store):
    started = []

    async def handle(job):
        started.append(job)
        await asyncio.sleep(0.05 if job.lane == "quick" else 60)

    await store.commit("s", [Enqueue("k", "quick"), Enqueue("k", "quick", {"next": 1}), Enqueue("k", "slow")])
    async with working(store, Pool({"k": handle}, 5)) as worker:
        await until(lambda: len(started) >= 2)
        await worker.stop(0.5)
    left = await store.claim(["k"], [], limit=5, lease=9)
    assert {(job.lane, len(job.payload), job.attempt) for job in left} == {("quick", 1, 1), ("slow", 0, 1)}


async def test_cancelling_the_worker_releases_its_jobs(store):
    started = asyncio.Event()

    async def handle(job):
        started.set()
        await asyncio.sleep(60)

    await store.commit("s", [Enqueue("k", "l")])
    running = asyncio.create_task(Worker(store, [Pool({"k": handle}, 1)], []).run())
    await started.wait()
    running.cancel()
    await asyncio.wait([running])
    assert [job.attempt for job in await store.claim(["k"], [], limit=1, lease=9)] == [1]


async def test_an_idle_worker_is_quiet_and_wakes_for_a_due_job(any_store):
    ran = asyncio.Queue()
    async with working(any_store, Pool({"k": ran.put}, 2)):
        await any_store.commit("s", [Enqueue("k", "l", due=time.time() + 3600)])
        await asyncio.sleep(0.1)
        claims = counted(any_store, "claim")
        await any_store.commit("s", [Enqueue("k", "l", due=time.time() + 0.5)])
        job = await asyncio.wait_for(ran.get(), 10)
        assert time.time() >= job.due
    assert len(claims) < 10


async def test_a_new_job_wakes_only_its_own_pool(any_store):
    store, ran = any_store, asyncio.Queue()
    async with working(store, Pool({"k": ran.put}, 2), Pool({"other": ran.put}, 2)):
        await asyncio.sleep(0.3)  # Every pool looks at the start.
        claims = counted(store, "claim")
        await store.commit("s", [Enqueue("k", "l")])
        await emptied(store)
        await asyncio.sleep(0.05)
        assert {kind for kinds, _ in claims for kind in kinds} == {"k"}
        await store.commit("s", [Enqueue("k", "l"), Enqueue("other", "l")])
        await emptied(store)
    assert ran.qsize() == 3


async def test_work_resumes_after_redis_restarts(tmp_path):
    attempts = []
    with running_redis(tmp_path) as server:
        async with opened(tmp_path, server.url) as store:

            async def handle(job):
                attempts.append(job.attempt)
                if len(attempts) == 1:
                    server.kill()
                await store.commit("s", [Add("c", "k", {"n": 1})], job=job, finish=True)

            await store.commit("s", [Enqueue("k", "l")] * 2)
            async with working(store, Pool({"k": handle}, 2, max_attempts=1)):
                await until(lambda: attempts)
                await asyncio.sleep(0.6)
                server.start()
                await emptied(store)
            assert set(attempts) == {1}
            assert (await store.get("s", "c", "k")).value == {"n": 2}
