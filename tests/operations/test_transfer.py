import asyncio
import codecs
import gzip
import io
import sqlite3
import tracemalloc
from contextlib import closing

import pytest

from memory.store import Enqueue, Put, StoreError, Unavailable, migrations
from memory.store.factory import open_backend
from memory.transfer import check, export_store, import_store
from tests.support.stores import opened

TEXT = "提醒 \0 \ud800 \\ud800 \u2028 \r\n"


def on_store(folder, url, work):
    async def run():
        async with opened(folder, url) as store:
            return await work(store)

    return asyncio.run(run())


async def fill(store, count=300):
    puts = [Put("c", f"{n:04}", {"text": TEXT}, bytes([n % 256]) * 9, ttl=900) for n in range(count)]
    await store.commit("s", [*puts, Enqueue("k", "l")], key="x")


async def contents(store):
    return sorted([repr(item) async for item in store.dump() if item.scope])


@pytest.fixture
def export(offhand, tmp_path):
    on_store(tmp_path / "data", None, fill)
    return offhand("export").stdout_bytes


def test_there_and_back_by_the_commands(offhand, tmp_path, redis_url, export):
    assert (
        offhand("import", "-", typed=export, redis_url=redis_url).stderr
        == "Imported 300 records and 1 jobs.\n"
    )
    assert offhand("export", "all.gz", redis_url=redis_url).exit_code == 0
    assert (tmp_path / "all.gz").stat().st_mode & 0o777 == 0o600
    assert gzip.decompress((tmp_path / "all.gz").read_bytes()).startswith(b'{"offhand_export":1')
    assert offhand("import", "all.gz", data_dir=tmp_path / "new").exit_code == 0
    assert on_store(tmp_path / "new", None, contents) == on_store(tmp_path / "data", None, contents)


def test_a_bad_file_is_refused_before_a_store_is_even_made(offhand, tmp_path, export):
    lines, zipped = export.splitlines(keepends=True), gzip.compress(export)
    bad = {
        b"": "empty",
        b"name,age\nann,3\n": "not made by",
        b"[]": "not made by",
        export[:-200]: "cut short",
        b"".join(lines[:-1]): "cut short",
        b"".join(lines[:5] + lines[6:]): "checksum",
        export.replace(b"0007", b"0008"): "checksum",
        export.replace(b'"record"', b'"recipe"'): "line 3",
        export + export: "more after",
        zipped[:-4]: "cut short",
        zipped[:-8] + bytes(8): "compression",
        export.decode().encode("utf-16"): "UTF-16",
        export.replace(b'export":1', b'export":2'): "format 2",
    }
    for data, cause in bad.items():
        (tmp_path / "bad").write_bytes(data)
        result = offhand("import", "bad", data_dir=tmp_path / "new")
        assert (result.exit_code, result.stderr.count("\n")) == (2, 1) and cause in result.stderr, cause
    assert "No such file" in offhand("import", "missing", data_dir=tmp_path / "new").stderr
    assert not (tmp_path / "new").exists()
    (tmp_path / "windows").write_bytes(codecs.BOM_UTF8 + export.replace(b"\n", b"\r\n") + b"\r\n")
    assert offhand("import", "windows", data_dir=tmp_path / "new").exit_code == 0


def test_a_failed_export_leaves_the_last_backup(offhand, tmp_path, export):
    (tmp_path / "out").mkdir()
    (backup := tmp_path / "out" / "backup").write_bytes(export)
    assert "holds no store" in offhand("export", backup, data_dir=tmp_path / "mistyped").stderr
    assert not (tmp_path / "mistyped").exists()
    (tmp_path / "offhand.db").touch()
    assert "is empty" in offhand("export", backup, data_dir=tmp_path).stderr
    assert "store itself" in offhand("export", "data/offhand.db").stderr
    assert "No such file" in offhand("export", "nowhere/backup").stderr
    with closing(sqlite3.connect(tmp_path / "data" / "offhand.db")) as db:
        db.execute("DROP TABLE jobs")
    assert offhand("export", backup).exit_code == 2
    assert [(path, path.read_bytes()) for path in backup.parent.iterdir()] == [(backup, export)]


async def exported(folder, count=300):
    async with opened(folder) as store:
        await fill(store, count)
        await export_store(store, file := io.BytesIO())
        return check(file), await contents(store)


async def test_a_store_with_data_is_refused_untouched(any_store, tmp_path):
    export, _ = await exported(tmp_path / "source")
    await any_store.commit("mine", [Enqueue("k", "l")])
    before = await contents(any_store)
    with pytest.raises(StoreError, match="already holds data"):
        await import_store(any_store, export)
    assert await contents(any_store) == before


async def test_a_cut_off_import_stops_a_start_until_it_is_run_again(tmp_path, backend_url, monkeypatch):
    export, expected = await exported(tmp_path / "source")
    another, _ = await exported(tmp_path / "another", 1)
    store = await open_backend(tmp_path, backend_url)
    restore = store.restore

    async def once(items):
        await restore(items)
        raise Unavailable("gone")

    with monkeypatch.context() as failing, pytest.raises(Unavailable):
        failing.setattr(store, "restore", once)
        await import_store(store, export)
    with pytest.raises(StoreError, match="has not finished"):
        async with opened(tmp_path, backend_url):
            pass
    with pytest.raises(StoreError, match="another export"):
        await import_store(store, another)
    await import_store(store, export)
    await store.close()
    async with opened(tmp_path, backend_url) as store:
        assert await contents(store) == expected


async def test_an_earlier_export_is_migrated(any_store, tmp_path, monkeypatch):
    export, _ = await exported(tmp_path / "source", 1)

    async def step(store):
        await store.commit("s", [Put("counted", "", {"n": len(await store.scan("s", "c"))})])

    await any_store.set_format(2)
    monkeypatch.setattr(migrations, "STEPS", {1: step})
    monkeypatch.setattr(migrations, "FORMAT_VERSION", 2)
    await import_store(any_store, export)
    assert ((await any_store.get("s", "counted", "")).value, await any_store.format()) == ({"n": 1}, 2)


@pytest.mark.parametrize("backend_url", ["sqlite", "redis"], indirect=True)
async def test_memory_stays_well_below_the_size_of_one_scope(any_store, tmp_path):
    for batch in range(20):
        await any_store.commit("s", [Put("c", f"{batch} {n}", {}, bytes(8_000)) for n in range(200)])
    tracemalloc.start()
    try:
        async with opened(tmp_path / "new") as target:
            with (tmp_path / "export").open("w+b") as file:
                await export_store(any_store, file)
                await import_store(target, check(file))
            peak = tracemalloc.get_traced_memory()[1]
            assert await target.get("s", "c", "19 199")
    finally:
        tracemalloc.stop()
    assert peak < 16_000_000
