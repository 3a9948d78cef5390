import asyncio
import time

import pytest

from memory.store import Add, Clear, Conflict, Delete, Emit, Enqueue, Expect, Put, Revision

ODD_NAMES = [
    "",
    "a",
    "a\0",
    "a\0\0b",
    "a:b",
    "a:",
    ":b",
    "{a}",
    "}{",
    "a\nb",
    "%",
    "_",
    "*",
    "ÿ",
    "中",
    "\ud800",
    "😀",
]


def keys(records):
    return [record.key for record in records]


async def test_values_and_blobs_come_back_exactly(any_store):
    value = {
        "empty": [[], {}, "", None],
        "numbers": [2**80, -(2**63) - 1, 0.1, 1e-300, 1.0, True],
        "text": ["\0", "\ud83d", "\ud83d" + "\ude00", "😀", "你好", '"\\\n'],
    }
    blobs = {"bytes": bytes(range(256)), "empty": b"", "none": None}
    await any_store.commit("s", [Put("c", key, value, blob) for key, blob in blobs.items()])
    await any_store.commit("s", [Enqueue("k", "l", value), Emit("t", value)])
    for key, blob in blobs.items():
        record = await any_store.get("s", "c", key)
        assert (repr(record.value), record.blob, record.expires) == (repr(value), blob, None)
    assert (await any_store.claim(["k"], [], limit=1, lease=9))[0].payload == value
    assert (await any_store.events("s", "t", after=None, timeout=0))[0].data == value


async def test_odd_names_never_collide(any_store):
    places = [(collection, key) for collection in ODD_NAMES[:7] for key in ODD_NAMES]
    for scope in ODD_NAMES:
        await any_store.commit(scope, [Put(c, k, {"at": [scope, c, k]}) for c, k in places])
    assert await any_store.scopes() == sorted(ODD_NAMES)
    for scope in ODD_NAMES:
        assert await any_store.collections(scope) == sorted(ODD_NAMES[:7])
        for collection in ODD_NAMES[:7]:
            found = [record.value["at"] for record in await any_store.scan(scope, collection)]
            assert found == [[scope, collection, key] for key in sorted(ODD_NAMES)]


async def test_scans_agree_with_a_sorted_list(any_store):
    await any_store.commit("s", [Put("c", key, {}) for key in ODD_NAMES])
    for prefix in ["", "a", "a\0", "%", "_", "中", "zz"]:
        for after in [None, "", "a", "a\0", "b", "😀"]:
            for reverse in [False, True]:
                expected = [key for key in sorted(ODD_NAMES, reverse=reverse) if key.startswith(prefix)]
                if after is not None:
                    expected = [key for key in expected if (key < after if reverse else key > after)]
                found = await any_store.scan("s", "c", prefix=prefix, after=after, reverse=reverse, limit=4)
                assert keys(found) == expected[:4]
    assert await any_store.scan("s", "c", limit=0) == []


async def test_long_scans_and_large_commits(any_store):
    names = [f"{n:05}" for n in range(2100)]
    await any_store.commit("s", [Put("c", name, {}) for name in names])
    assert keys(await any_store.scan("s", "c")) == names
    assert keys(await any_store.changed("s", "c", 0)) == names
    await any_store.commit("s", [Clear("c")])
    assert await any_store.scopes() == []


async def test_scan_all_pages_through_every_scope(any_store):
    for scope in ODD_NAMES[:6]:
        await any_store.commit(scope, [*(Put("c", key, {}) for key in ODD_NAMES), Put("other", "k", {})])
    seen = []
    while page := await any_store.scan_all("c", before=seen[-1] if seen else None, limit=7):
        seen += [(record.key, record.scope) for record in page]
    assert seen == sorted(((key, scope) for key in ODD_NAMES for scope in ODD_NAMES[:6]), reverse=True)


async def test_scan_all_fills_a_page_from_one_busy_scope(any_store):
    scopes = {f"{number:03}": "busy" if number % 9 else f"s{number}" for number in range(100)}
    for scope in set(scopes.values()):
        await any_store.commit(scope, [Put("c", key, {}) for key in scopes if scopes[key] == scope])
    for limit in (40, 200):
        assert keys(await any_store.scan_all("c", limit=limit)) == sorted(scopes, reverse=True)[:limit]


async def test_operations_apply_in_order(any_store):
    await any_store.commit("t", [Put("c", "a%1", {})])
    before = [Put("c", key, {"old": 1}, b"x", ttl=60) for key in ["a%1", "ab", "b", "b\0", "c"]]
    await any_store.commit("s", [*before, Clear("c", "a%"), Delete("c", "b"), Put("c", "c", {"new": 1})])
    records = await any_store.scan("s", "c")
    assert keys(records) == ["ab", "b\0", "c"]
    assert (records[-1].value, records[-1].blob, records[-1].expires) == ({"new": 1}, None, None)
    assert await any_store.get("t", "c", "a%1")


async def test_add_keeps_the_rest_of_a_record(any_store):
    await any_store.commit("s", [Put("c", "k", {"n": 2**70, "list": [], "word": "x"}, b"b", ttl=60)])
    await any_store.commit("s", [Add("c", "k", {"n": 1, "word": 2, "新 a": -3}), Add("c", "k", {"n": 1})])
    record = await any_store.get("s", "c", "k")
    assert record.value == {"n": 2**70 + 2, "list": [], "word": 2, "新 a": -3}
    assert record.blob == b"b"
    assert record.expires == pytest.approx(time.time() + 60, abs=20)
    await any_store.commit("s", [Put("c", "k", {"n": 5})])
    assert (await any_store.get("s", "c", "k")).value == {"n": 5}


async def test_concurrent_adds_all_count(any_store, other_store):
    stores = [any_store, other_store] * 100
    await asyncio.gather(*(store.commit("s", [Add("c", "k", {"n": 1})]) for store in stores))
    assert (await any_store.get("s", "c", "k")).value == {"n": 200}


async def test_a_failed_expectation_writes_nothing(any_store):
    await any_store.commit("s", [Put("c", "k", {"n": 1}), Expect("c", "k", 0)])
    version = (await any_store.get("s", "c", "k")).version
    writes = [Put("c", "k", {"n": 2}), Enqueue("k", "l"), Emit("t", {})]
    with pytest.raises(Conflict):
        await any_store.commit("s", [*writes, Expect("c", "k", 0)], key="once")
    assert (await any_store.get("s", "c", "k")).value == {"n": 1}
    assert await any_store.lane_depth("s", "l") == 0
    assert await any_store.events("s", "t", after=None, timeout=0) == []
    assert await any_store.commit("s", [*writes, Expect("c", "k", version)], key="once")


async def test_one_of_many_racing_expectations_wins(any_store, other_store):
    stores = [any_store, other_store] * 10
    commits = [
        store.commit("s", [Expect("c", "k", 0), Put("c", "k", {"n": n})]) for n, store in enumerate(stores)
    ]
    results = await asyncio.gather(*commits, return_exceptions=True)
    assert sum(isinstance(result, Conflict) for result in results) == 19
    assert (await any_store.get("s", "c", "k")).value == {"n": results.index(True)}


@pytest.mark.parametrize("key", ["update:1", ""])
async def test_a_commit_key_applies_once_in_each_scope(any_store, key):
    results = [await any_store.commit(scope, [Add("c", "k", {"n": 1})], key=key) for scope in "sst"]
    assert results == [True, False, True]
    assert (await any_store.get("s", "c", "k")).value == {"n": 1}


async def test_bad_operations_write_nothing(any_store):
    nan = float("nan")
    bad = [Put("c", "k", {"x": {1}}), Put("c", "k", {}, ttl=nan), Add("c", "k", {"n": 0.5}), "text"]
    for operation in [*bad, Enqueue("k", "l", due=nan), Put("c", None, {}), Put("c", "k", {}, blob="text")]:
        with pytest.raises((TypeError, ValueError)):
            await any_store.commit("s", [Put("c", "first", {}), operation])
    with pytest.raises(ValueError, match="needs the job"):
        await any_store.commit("s", [Put("c", "first", {})], finish=True)
    assert await any_store.scopes() == []


async def test_revisions_follow_changes_and_never_go_back(any_store):
    assert await any_store.revision("s", "c") == Revision(0, 0)
    await any_store.commit("s", [Put("c", "a", {}), Put("c", "b", {})])
    await any_store.commit("s", [Put("other", "a", {}), Delete("c", "absent")])
    assert await any_store.revision("s", "c") == Revision(1, 0)
    await any_store.commit("s", [Put("c", "a", {})])
    assert [(r.key, r.version) for r in await any_store.changed("s", "c", 1)] == [("a", 3)]
    await any_store.commit("s", [Clear("c"), Clear("other")])
    await any_store.sweep()
    await any_store.commit("s", [Put("c", "a", {})])
    assert await any_store.revision("s", "c") == Revision(5, 4)


async def test_expired_records_read_as_absent_and_are_swept(any_store):
    brief = [Put("c", f"{n:03}", {"n": 7}, ttl=0.02) for n in range(450)]
    await any_store.commit("s", [*brief, Put("c", "kept", {}, ttl=60), Put("d", "k", {}, ttl=0.02)])
    await any_store.commit("gone", [Put("c", "k", {}, ttl=0.02)])
    await asyncio.sleep(0.04)
    assert await any_store.get("s", "c", "000") is None
    assert keys(await any_store.scan("s", "c", limit=1)) == ["kept"]
    assert keys(await any_store.scan_all("c")) == keys(await any_store.changed("s", "c", 0)) == ["kept"]
    assert (await any_store.scopes(), await any_store.collections("s")) == (["s"], ["c"])
    await any_store.commit("s", [Expect("c", "000", 0), Add("c", "000", {"n": 1})])
    await any_store.sweep()
    assert [record.value for record in await any_store.scan("s", "c")] == [{"n": 1}, {}]
    assert (await any_store.revision("s", "c")).deleted > 1
    assert (await any_store.revision("s", "d")).deleted > 1
