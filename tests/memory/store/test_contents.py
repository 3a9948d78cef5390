import asyncio
import time
from dataclasses import replace

import pytest

from memory.store import Add, Delete, Emit, Enqueue, NewerFormat, Put, Record, migrations
from memory.store.items import CommitKey, Revised, StoredJob
from tests.support.stores import opened

ODD = 'a\0\ud800"é'


async def dumped(store):
    return [item async for item in store.dump()]


async def fill(store):
    await store.commit(
        ODD, [Put(ODD, ODD, {ODD: [ODD, 2**70]}, b"\xff\0"), Put("c", "empty", {}, b"")], key=ODD
    )
    await store.commit(
        "s", [Put("c", "soon", {}, ttl=600), Put("c", "gone", {}, ttl=0), Add("c", "n", {"n": 2})]
    )
    await store.commit("s", [Put("was", "k", {}), Delete("was", "k"), Emit("t", {})])
    await store.commit("only a key", [], key="")
    await store.commit("jobs", [Enqueue("bad", "other", key="again")])
    [bad] = await store.claim(["bad"], [], limit=1, lease=60)
    await store.park(bad, ODD)
    await store.commit("jobs", [Enqueue("k", "l", {"n": 0}, "web", key="first")])
    # Their due times run backwards, and must not decide their order.
    await store.commit("jobs", [Enqueue("k", "l", {"n": n}, "web", due=100 - n) for n in range(1, 12)])
    await store.commit("jobs", [Enqueue("k", "l", {"n": "late"}, due=time.time() + 600, key="again")])
    await store.claim(["k"], ["web"], limit=1, lease=600)


@pytest.mark.parametrize("outwards", [True, False])
async def test_all_that_lasts_moves_to_and_from_sqlite(any_store, tmp_path, outwards):
    async with opened(tmp_path / "other") as other:
        source, target = (any_store, other) if outwards else (other, any_store)
        await fill(source)
        items = await dumped(source)
        assert {type(item) for item in items} == {Record, Revised, StoredJob, CommitKey}
        await target.restore(items)
        await target.restore(items)
        assert sorted(map(repr, await dumped(target))) == sorted(map(repr, items))

        for scope, collection in ((ODD, ODD), (ODD, "c"), ("s", "c"), ("s", "was")):
            assert await target.scan(scope, collection) == await source.scan(scope, collection)
            assert await target.changed(scope, collection, 0) == await source.changed(scope, collection, 0)
            assert await target.revision(scope, collection) == await source.revision(scope, collection)
        assert await target.scan_all("c") == await source.scan_all("c")
        assert await target.parked() == [replace(job, token=0) for job in await source.parked()]
        assert not await target.commit(ODD, [], key=ODD)
        assert not await target.commit("only a key", [], key="")
        await target.commit("s", [Add("c", "n", {"n": 1})])
        added = await target.get("s", "c", "n")
        assert (added.value, added.version) == ({"n": 3}, 3)

        await target.commit("jobs", [Enqueue("k", "l", key="first"), Enqueue("k", "l", key="again")])
        ran = []
        while jobs := await target.claim(["k", "bad"], ["web"], limit=5, lease=60):
            ran += [(job.payload["n"], job.attempt) for job in jobs]
            await target.commit("jobs", [], job=jobs[0], finish=True)
        assert ran == [(0, 2), *((n, 1) for n in range(1, 12))]


async def test_a_scope_is_dumped_as_of_one_moment(any_store, other_store, monkeypatch):
    """Each commit moves a coin to a key that the reader has passed, and leaves a job and a key."""
    await any_store.commit("s", [Put("coins", f"b{n:03}", {}) for n in range(700)])
    moves, scan = iter(range(700)), any_store.scan

    async def move():
        n = next(moves)
        old = f"b{n if n % 2 else 699 - n:03}"
        moved = [
            Delete("coins", old),
            Put("coins", f"a{n}", {}),
            Add("moves", "", {"n": 1}),
            Enqueue("k", "l"),
        ]
        await other_store.commit("s", moved, key=str(n))

    async def disturbed(*arguments, **options):
        await move()
        return await scan(*arguments, **options)

    await move()
    monkeypatch.setattr(any_store, "scan", disturbed)
    items = []
    async for item in any_store.dump():
        items.append(item)
        if len(items) % 100 == 1:
            await move()
    records = [item for item in items if isinstance(item, Record)]
    [made] = [record.value["n"] for record in records if record.collection == "moves"]
    coins = [record.key for record in records if record.collection == "coins"]
    assert len(coins) == len(set(coins)) == 700
    assert sum(key.startswith("a") for key in coins) == made
    assert [sum(isinstance(item, kind) for item in items) for kind in (StoredJob, CommitKey)] == [made, made]


async def test_steps_migrate_in_order_once_and_outlive_a_crash(any_store, other_store, monkeypatch):
    ran, broken = [], True

    async def to_2(store):
        await asyncio.sleep(0.05)
        ran.append(2)

    async def to_3(store):
        if broken:
            raise OSError
        await asyncio.sleep(0.05)
        ran.append(3)

    monkeypatch.setattr(migrations, "STEPS", {1: to_2, 2: to_3})
    monkeypatch.setattr(migrations, "FORMAT_VERSION", 3)
    with pytest.raises(OSError):
        await migrations.migrate(any_store)
    assert await other_store.format() == 2
    broken = False
    await asyncio.gather(migrations.migrate(any_store), migrations.migrate(other_store))
    assert (ran, await any_store.format()) == ([2, 3], 3)


async def test_opening_migrates_and_the_earlier_release_then_refuses(tmp_path, backend_url, monkeypatch):
    async def step(store):
        await store.commit("s", [Put("c", "new", {})])

    with monkeypatch.context() as later:
        later.setattr(migrations, "STEPS", {1: step})
        later.setattr(migrations, "FORMAT_VERSION", 2)
        async with opened(tmp_path, backend_url) as store:
            assert await store.get("s", "c", "new")
    with pytest.raises(NewerFormat):
        async with opened(tmp_path, backend_url):
            pass


def test_every_earlier_format_has_its_step():
    assert sorted(migrations.STEPS) == list(range(1, migrations.FORMAT_VERSION))
