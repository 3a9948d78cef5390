import asyncio

import pytest

from memory.store import Emit, Put, Unavailable


async def test_events_resume_from_a_cursor(any_store):
    await any_store.publish("s", "t", {"n": 0})
    await any_store.commit("s", [Emit("t", {"n": 1}), Emit("other", {}), Emit("t", {"n": 2})])
    await any_store.publish("another", "t", {})
    events = await any_store.events("s", "t", after=None, timeout=0)
    assert [event.data["n"] for event in events] == [0, 1, 2]
    assert await any_store.events("s", "t", after=events[0].cursor, timeout=0) == events[1:]
    assert await any_store.events("s", "t", after=events[-1].cursor, timeout=0.05) == []
    with pytest.raises(ValueError, match="cursor"):
        await any_store.events("s", "t", after="soon", timeout=0)


async def test_hundreds_of_waiters_hear_another_process(any_store, other_store):
    scopes = [f"user\n{n}" for n in range(300)]
    waiters = asyncio.gather(*(other_store.events(scope, "{t}", after=None, timeout=60) for scope in scopes))
    await asyncio.sleep(0.2)
    await asyncio.gather(*(any_store.publish(scope, "{t}", {"for": scope}) for scope in scopes))
    heard = await asyncio.wait_for(waiters, 20)
    assert [event.data["for"] for [event] in heard] == scopes


async def test_a_count_is_shared_and_starts_again(any_store, other_store):
    assert (await any_store.count("a", 60))[0] == 1
    uses, left = await other_store.count("a", 60)
    assert uses == 2
    assert 30 < left <= 60
    assert (await any_store.count("b", 0.02))[0] == 1
    await asyncio.sleep(0.04)
    assert (await any_store.count("b", 0.02))[0] == 1


async def test_one_owner_leads_at_a_time(any_store, other_store):
    assert await any_store.lead("poll", "a", 60)
    assert not await other_store.lead("poll", "b", 0)
    assert not await other_store.lead("poll", "b", 60)
    assert await any_store.lead("poll", "a", 0.02)
    await asyncio.sleep(0.04)
    assert await other_store.lead("poll", "b", 60)
    assert not await other_store.lead("poll", "b", 0)
    assert await any_store.lead("poll", "a", 60)


async def test_a_closed_store_is_unavailable(any_store, other_store):
    await any_store.ping()
    await any_store.commit("s", [Put("c", "k", {})])
    waiter = asyncio.create_task(any_store.events("s", "t", after=None, timeout=60))
    await asyncio.sleep(0.05)
    await any_store.close()
    for call in (waiter, any_store.ping(), any_store.get("s", "c", "k")):
        with pytest.raises(Unavailable):
            await asyncio.wait_for(call, 10)
    assert await other_store.get("s", "c", "k")
