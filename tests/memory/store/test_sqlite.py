import asyncio
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from memory.store import Add, Emit, Enqueue, NewerFormat, Put, StoreError, Unavailable, open_store
from memory.store.sqlite import expiry
from tests.support.stores import opened


def database(folder):
    return closing(sqlite3.connect(folder / "offhand.db", isolation_level=None))


async def test_the_files_are_private(store, tmp_path):
    await store.commit("s", [Put("c", "k", {})])
    assert [path.stat().st_mode & 0o777 for path in tmp_path.glob("offhand.db*")] == [0o600] * 3


async def test_a_newer_format_is_refused_untouched(store, tmp_path):
    await store.close()
    with database(tmp_path) as db:
        db.execute("PRAGMA user_version = 2")
    before = (tmp_path / "offhand.db").read_bytes()
    with pytest.raises(NewerFormat, match="format 2"):
        await open_store(tmp_path, None)
    assert (tmp_path / "offhand.db").read_bytes() == before


async def test_files_that_are_not_a_store_are_named_and_kept(tmp_path):
    with database(tmp_path) as db:
        db.execute("CREATE TABLE recipes (name)")
    with pytest.raises(StoreError, match="another program's"):
        await open_store(tmp_path, None)
    (tmp_path / "offhand.db").write_text("a shopping list\n" * 20)
    with pytest.raises(StoreError, match=r"offhand\.db: file is not a database"):
        await open_store(tmp_path, None)
    with pytest.raises(StoreError, match="Cannot open"):
        await open_store(tmp_path / "offhand.db", None)
    assert (tmp_path / "offhand.db").read_text() == "a shopping list\n" * 20


CHILD = """
import asyncio, os, pathlib, sys
from memory.store import Add, Emit, open_store

async def main():
    store = await open_store(pathlib.Path(sys.argv[1]), None)
    for _ in range(20):
        await store.commit("s", [Add("c", "k", {"n": 1})])
    await store.commit("s", [Emit(sys.argv[2], {"redis": "redis" in sys.modules})])
    os._exit(0)

asyncio.run(main())
"""


async def test_processes_share_a_new_file_and_die_without_loss(tmp_path):
    children = [await asyncio.create_subprocess_exec(sys.executable, "-c", CHILD, tmp_path, n) for n in "abc"]
    async with opened(tmp_path) as store:
        for name in "abc":
            assert (await store.events("s", name, after=None, timeout=30))[0].data == {"redis": False}
        assert (await store.get("s", "c", "k")).value == {"n": 60}
    assert [await child.wait() for child in children] == [0, 0, 0]


async def test_a_full_database_refuses_writes_and_recovers(store):
    async def limit(pages):
        await store._writer.run(
            lambda db, _: db.execute(f"PRAGMA max_page_count = {pages}").fetchall(), durable=False
        )

    await limit(1)
    with pytest.raises(Unavailable, match="full"):
        await store.commit("s", [Add("c", "n", {"n": 1}), Put("c", "k", {}, bytes(100_000))], key="x")
    await limit(100_000)
    assert await store.scan("s", "c") == []
    assert await store.commit("s", [Put("c", "k", {}, bytes(100_000))], key="x")


async def test_the_sweep_empties_all_that_expires(store, tmp_path):
    await store.commit("s", [Put("c", "k", {}, ttl=60), *[Emit("t", {})] * 450], key="x")
    await store.count("a", 60)
    await store.lead("a", "me", 60)
    tables = ["records", "events", "commit_keys", "counters", "roles"]
    with database(tmp_path) as db:
        for days, expected in [(0, [1, 450, 1, 1, 1]), (1, [0, 0, 1, 0, 0]), (8, [0, 0, 0, 0, 0])]:
            while expiry.sweep(db, time.time() + days * 86400):
                pass
            assert [db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables] == expected


async def test_a_turn_takes_no_more_steps_as_the_tables_grow(store):
    steps = []
    for db in (store._writer._db, store._reader._inline):
        db.set_progress_handler(lambda: steps.append(1), 1)

    async def turn():
        steps.clear()
        await store.commit("s", [Put("c", "k", {}), Enqueue("k", "l", due=1)], key=str(time.time()))
        [job] = await store.claim(["k", "other"], ["web"], limit=1, lease=60)
        await store.lane_depth("s", "l")
        await store.scan("s", "c", reverse=True, limit=1)
        await store.changed("s", "c", 10**6)
        await store.scan_all("c", limit=1)
        await store.commit(job.scope, [Emit("t", {})], job=job, finish=True)
        await store.events("s", "new", after=None, timeout=0)
        return len(steps)

    small = await turn()
    growth = [Enqueue("k", "l", due=time.time() + 9999), Enqueue("unserved", "x"), Enqueue("k", "x")] * 1000
    growth += [Put("c", str(n), {}) for n in range(1000)] + [Enqueue("k", str(n)) for n in range(1000)]
    await store.commit("s", growth)
    assert await turn() < small * 1.5
