import asyncio
import time

import pytest

from memory.store import Enqueue, LeaseLost, Put


def task(n, lane="l", **options):
    return Enqueue("k", lane, {"n": n}, **options)


async def claim(store, limit=50, lease=30):
    return await store.claim(["k"], [], limit=limit, lease=lease)


async def await_claim(store):
    async with asyncio.timeout(10):
        while not (jobs := await claim(store)):
            await store.wait_for_work(60)
    return jobs


async def finish(store, job, *operations):
    return await store.commit(job.scope, operations, job=job, finish=True)


async def drain(store):
    order = []
    while jobs := await claim(store, limit=1):
        order.append(jobs[0].payload["n"])
        await finish(store, jobs[0])
    return order


async def test_a_lane_runs_one_job_at_a_time_in_order(any_store):
    await any_store.commit("s", [task(n) for n in range(5)])
    [first] = await claim(any_store)
    assert (first.scope, first.lane, first.payload, first.attempt, first.error) == (
        "s",
        "l",
        {"n": 0},
        1,
        None,
    )
    assert await claim(any_store) == []
    assert await any_store.lane_depth("s", "l") == 5
    assert not any_store.ended(first)
    await finish(any_store, first)
    assert any_store.ended(first)
    assert await drain(any_store) == [1, 2, 3, 4]


async def test_lanes_and_keys_belong_to_their_scope(any_store):
    places = [("a", "b:c"), ("a:b", "c"), ("{a}\n", "\0\ud800"), ("b", "b:c")]
    for scope, lane in places:
        await any_store.commit(scope, [task(0, lane, key="same")])
    assert [(job.scope, job.lane) for job in await claim(any_store)] == places


async def test_the_longest_waiting_go_first_and_a_flood_takes_turns(any_store, request):
    await any_store.commit("flood", [task(n) for n in (0, 10, 11)])
    for n in range(1, 10):
        await any_store.commit(f"user {n}", [task(n)])
    order = await drain(any_store)
    if "cluster" in request.node.name:  # Each node tells its waits at its own moment, so close ones may swap.
        order[:10] = sorted(order[:10])
    assert order == list(range(12))


async def test_only_served_kinds_and_channels_are_claimed(any_store):
    jobs = [task(0, "a", channel="web"), task(1, "a"), task(2, "b"), Enqueue("other", "c")]
    await any_store.commit("s", jobs)
    assert await any_store.claim([], ["web"], limit=9, lease=9) == []
    assert await claim(any_store, limit=0) == []
    assert await drain(any_store) == [2]
    [job] = await any_store.claim(["k"], ["web"], limit=9, lease=9)
    assert (job.payload, job.channel) == ({"n": 0}, "web")


async def test_a_job_joins_its_lane_when_it_falls_due(any_store):
    distant, soon = time.time() + 3600, time.time() + 0.05
    await any_store.commit("s", [task(9, due=distant), task(0), task(1, due=soon), task(2, due=soon)])
    await asyncio.sleep(0.07)
    assert await any_store.lane_depth("s", "l") == 3
    await any_store.commit("s", [task(3), task(4, due=0)])
    assert await drain(any_store) == [0, 1, 2, 3, 4]


async def test_waiting_ends_when_a_job_falls_due(any_store):
    due = time.time() + 0.15
    await any_store.commit("s", [task(0, due=due)])
    [job] = await await_claim(any_store)
    assert time.time() >= job.due == due


async def test_waiting_ends_when_another_process_queues_a_job(any_store, other_store):
    waiting = asyncio.create_task(await_claim(other_store))
    await asyncio.sleep(0.1)
    await any_store.commit("s", [task(0)])
    assert (await waiting)[0].payload == {"n": 0}


async def test_a_key_is_taken_until_its_job_ends(any_store):
    await any_store.commit("s", [task(0, key="x"), task(1, "other", key="x")])
    [job] = await claim(any_store)
    await any_store.commit("s", [task(2, key="x")])
    await finish(any_store, job, task(3, key="x"))
    assert await drain(any_store) == [3]


async def test_a_stalled_holder_is_fenced_out(any_store, other_store):
    await any_store.commit("s", [task(0)])
    [stalled] = await claim(any_store, lease=0.05)
    [current] = await await_claim(other_store)
    assert (current.id, current.attempt) == (stalled.id, 2)
    assert current.token > stalled.token
    with pytest.raises(LeaseLost):
        await finish(any_store, stalled, Put("c", "k", {}))
    with pytest.raises(LeaseLost):
        await any_store.park(stalled, "late")
    assert not any_store.ended(stalled)
    assert not await any_store.renew(stalled, 30)
    await any_store.release(stalled)
    assert await any_store.get("s", "c", "k") is None
    assert await finish(other_store, current)
    with pytest.raises(LeaseLost):
        await finish(other_store, current)


async def test_a_lapsed_claim_that_nobody_took_still_holds(any_store):
    await any_store.commit("s", [task(0)])
    [job] = await claim(any_store, lease=0.01)
    await asyncio.sleep(0.03)
    assert await any_store.commit("s", [Put("c", "k", {})], job=job)
    assert await any_store.renew(job, 30)
    assert await claim(any_store) == []
    with pytest.raises(ValueError, match="own scope"):
        await any_store.commit("another", [], job=job)


async def test_a_repeated_commit_key_leaves_the_job_running(any_store):
    await any_store.commit("s", [task(0)], key="x")
    [job] = await claim(any_store)
    assert not await any_store.commit("s", [], job=job, finish=True, key="x")
    assert not any_store.ended(job)
    assert await any_store.renew(job, 30)


async def test_a_released_job_keeps_its_place(any_store):
    await any_store.commit("s", [task(0), task(1)])
    [job] = await claim(any_store)
    await any_store.release(job)
    with pytest.raises(LeaseLost):
        await finish(any_store, job)
    [job] = await claim(any_store)
    assert (job.payload, job.attempt) == ({"n": 0}, 1)
    released = time.time()
    await any_store.release(job, delay=0.1, error="broke \ud800")
    [job] = await await_claim(any_store)
    assert time.time() - released >= 0.1
    assert (job.payload, job.attempt, job.error) == ({"n": 0}, 2, "broke \ud800")


async def test_parking_frees_the_lane_and_can_be_undone(any_store):
    await any_store.commit("s", [task(0, key="x"), task(1)])
    [job] = await claim(any_store)
    assert not await any_store.unpark("s", job.id, retry=False)
    await any_store.park(job, "broke", [Put("c", "told", {})])
    assert await any_store.get("s", "c", "told")
    assert [(parked.id, parked.error) for parked in await any_store.parked()] == [(job.id, "broke")]
    assert await drain(any_store) == [1]
    assert not await any_store.unpark("another", job.id, retry=True)
    assert not await any_store.unpark("s", "\ud800", retry=True)
    assert await any_store.unpark("s", job.id, retry=True)
    [again] = await claim(any_store)
    assert (again.payload, again.attempt, again.error) == ({"n": 0}, 1, None)
    assert not await any_store.renew(job, 30)
    await any_store.park(again, "broke")
    assert await any_store.unpark("s", job.id, retry=False)
    assert await any_store.parked() == await claim(any_store) == []


async def test_an_unparked_duplicate_is_dropped(any_store):
    await any_store.commit("s", [task(0, key="x")])
    [job] = await claim(any_store)
    await any_store.park(job, "broke", [task(1, key="x")])
    assert await any_store.unpark("s", job.id, retry=True)
    assert await drain(any_store) == [1]
    assert await any_store.parked() == []
