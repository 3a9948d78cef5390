import asyncio
import os
from contextlib import suppress
from itertools import count

import pytest

from memory.store import Add, Emit, Enqueue, NewerFormat, Put, StoreError, Unavailable, open_store
from memory.store.redis.partitions import PREFIXES, partition_of
from tests.support.chat import until
from tests.support.cluster import three_primaries
from tests.support.redis import LossyProxy, free_ports, running_redis, wait_until
from tests.support.stores import opened


async def eventually(call):
    async with asyncio.timeout(40):
        while True:
            with suppress(Unavailable):
                if result := await call():
                    return result
            await asyncio.sleep(0.05)


async def test_a_lost_reply_repeats_nothing_and_loses_nothing(redis_server, redis_url, tmp_path):
    async with LossyProxy(redis_server.port) as proxy, opened(tmp_path, proxy.url) as store:
        proxy.lose_reply_with(b"$4\r\ndone")
        assert await store.commit("s", [Add("c", "k", {"n": 1}), Emit("t", {})], key="x")
        await store.commit("s", [Enqueue("k", "l", {"the": "payload"})])
        proxy.lose_reply_with(b"payload")
        [job] = await store.claim(["k"], [], limit=5, lease=60)
        assert job.attempt == 1
        proxy.lose_reply_with(b"$4\r\ndone")
        assert await store.commit("s", [Add("c", "k", {"n": 1})], job=job, finish=True)
        proxy.lose_reply_with(b"*2\r\n:1\r\n")
        assert (await store.count("a", 60))[0] == 1
        assert proxy.lost == 4
        assert (await store.get("s", "c", "k")).value == {"n": 2}
        assert len(await store.events("s", "t", after=None, timeout=0)) == 1


async def test_a_newer_format_is_refused_untouched(redis_server, redis_url, tmp_path):
    redis_server.client.set("offhand:format", 2)
    with pytest.raises(NewerFormat, match="format 2"):
        await open_store(tmp_path, redis_url)
    assert redis_server.client.keys() == [b"offhand:format"]
    assert redis_server.client.get("offhand:format") == b"2"


async def test_a_bad_url_gets_one_line_without_the_password(tmp_path):
    place = f"127.0.0.1:{free_ports(1)[0]}"
    urls = {
        f"redis://:sesame@{place}": place,
        f"redis://:sesame/x@{place}": "not valid",
        f"redis://:sesame@{place}?colour=red": "not valid",
        f"http://:sesame@{place}": "not valid",
    }
    for url, expected in urls.items():
        with pytest.raises(StoreError, match=expected) as caught:
            await open_store(tmp_path, url)
        assert "sesame" not in str(caught.value)
        assert "\n" not in str(caught.value)


async def test_a_password_and_a_server_that_hides_its_settings(tmp_path, caplog):
    with running_redis(tmp_path, "--requirepass", "open/up", "--rename-command", "CONFIG", "") as server:
        with pytest.raises(StoreError, match="password") as caught:
            await open_store(tmp_path, server.url.replace("//", "//:sesame@"))
        assert "sesame" not in str(caught.value)
        url = server.url.replace("//", "//:open%2Fup@") + "/1?decode_responses=True&protocol=3"
        async with opened(tmp_path, url) as store:
            assert await store.commit("s", [Put("c", "k", {})])
    assert "does not show its settings" in caplog.text


async def test_only_unsafe_settings_are_warned_of(cluster_url, redis_url, tmp_path, caplog):
    async with opened(tmp_path, redis_url), opened(tmp_path, cluster_url):
        assert not caplog.records
    with running_redis(tmp_path, "--appendfsync", "everysec", "--maxmemory-policy", "allkeys-lru") as server:
        async with opened(tmp_path, server.url):
            assert "Set: appendfsync always, maxmemory-policy noeviction" in caplog.text


async def test_full_memory_and_a_restart_are_outlived(tmp_path):
    with running_redis(tmp_path) as server:
        async with opened(tmp_path, server.url) as store:
            await store.commit("s", [Enqueue("k", "l")])
            waiter = asyncio.create_task(store.events("s", "t", after=None, timeout=60))
            server.client.config_set("maxmemory", 1)
            claim = store.claim(["k"], [], limit=1, lease=60)
            for call in (store.ping(), store.commit("s", [Put("c", "k", {})]), claim):
                with pytest.raises(Unavailable, match="memory"):
                    await call
            assert await store.get("s", "c", "k") is None
            server.kill()
            with pytest.raises(Unavailable):
                await store.ping()
            server.start()
            [job] = await eventually(lambda: store.claim(["k"], [], limit=1, lease=60))
            await store.commit("s", [Emit("t", {})], job=job, finish=True)
            assert await asyncio.wait_for(waiter, 10)


async def test_a_start_waits_while_redis_loads_its_data(tmp_path, caplog):
    slowly = "--key-load-delay", "10000", "--loading-process-events-interval-bytes", "1024"
    with running_redis(tmp_path, "--appendonly", "no", *slowly) as server:
        server.client.mset({f"key {number}": os.urandom(2_000) for number in range(200)})
        server.client.save()
        server.kill()
        starting = asyncio.create_task(asyncio.to_thread(server.start))
        await until(lambda: (tmp_path / "log").read_text().count("Server initialized") == 2)
        async with opened(tmp_path, server.url) as store:
            await store.ping()
        await starting
    assert "to load its data" in caplog.text


async def test_finished_work_leaves_only_revisions_behind(redis_server, redis_url, tmp_path):
    async with opened(tmp_path, redis_url) as store:
        await store.commit(
            "s", [Put("c", "k", {}, ttl=0), Enqueue("k", "l", key="x"), Emit("t", {})], key="x"
        )
        [job] = await store.claim(["k"], [], limit=1, lease=60)
        await store.commit("s", [], job=job, finish=True)
        await store.count("a", 60)
        await store.lead("a", "me", 60)
        await store.sweep()
    lasting = {
        key.rpartition(b"}:")[2] for key in redis_server.client.keys("*") if redis_server.client.ttl(key) < 0
    }
    assert lasting == {b"offhand:format", b"revisions:s", b"scopes:", b"wake"}


@pytest.fixture
def cluster(tmp_path):
    with three_primaries(tmp_path) as nodes:
        yield nodes


async def move_partition(store, scope, source, target):
    """As `redis-cli --cluster reshard` does it. Halfway, the partition must refuse and not half answer."""
    slot = source.client.execute_command("CLUSTER KEYSLOT", PREFIXES[partition_of(scope)])
    source_id, target_id = (node.client.execute_command("CLUSTER MYID") for node in (source, target))
    target.client.execute_command("CLUSTER SETSLOT", slot, "IMPORTING", source_id)
    source.client.execute_command("CLUSTER SETSLOT", slot, "MIGRATING", target_id)
    keys = source.client.execute_command("CLUSTER", "GETKEYSINSLOT", slot, 1000)
    source.client.migrate("127.0.0.1", target.port, keys[::2], 0, 5000)
    refused = asyncio.create_task(store.commit(scope, [Add("c", "k", {"n": 1})], key="moving"))
    await asyncio.sleep(0.2)
    # More calls than the pipeline has senders, which must not wait for the move on their behalf.
    stuck = []
    for _ in range(6):
        stuck.append(asyncio.create_task(store.get(scope, "c", "k")))
        await asyncio.sleep(0.01)
    beside = next(name for n in count() if partition_of(name := f"user {n}") == partition_of(scope) + 1)
    assert await store.get(beside, "c", "k") and not any(call.done() for call in stuck)
    assert not refused.done() or isinstance(refused.exception(), Unavailable)
    source.client.migrate("127.0.0.1", target.port, keys[1::2], 0, 5000)
    for node in (target, source):
        node.client.execute_command("CLUSTER SETSLOT", slot, "NODE", target_id)
    for call in (refused, *stuck):
        with suppress(Unavailable):
            await call
    await store.commit(scope, [Add("c", "k", {"n": 1})], key="moving")


async def test_three_primaries_through_a_reshard_and_a_failover(cluster, tmp_path):
    scopes = [f"user {n}" for n in range(48)]
    async with opened(tmp_path, cluster[0].url) as store:
        for scope in scopes:
            await store.commit(scope, [Add("c", "k", {"n": 1}), Enqueue("k", "l")])
        assert all(node.client.dbsize() > 30 for node in cluster[:3])
        moved = next(scope for scope in scopes if partition_of(scope) == 7)
        await move_partition(store, moved, cluster[1], cluster[2])
        assert (await store.get(moved, "c", "k")).value == {"n": 2}

        written = cluster[0].client.info()["master_repl_offset"]
        wait_until(
            lambda: cluster[3].client.info()["slave_repl_offset"] >= written, "the replica to catch up"
        )
        waiters = asyncio.gather(
            *(eventually(lambda s=s: store.events(s, "t", after=None, timeout=60)) for s in scopes)
        )
        cluster[0].kill()
        for _ in scopes:
            [job] = await eventually(lambda: store.claim(["k"], [], limit=1, lease=60))
            await eventually(lambda job=job: store.commit(job.scope, [Emit("t", {})], job=job, finish=True))
        assert [len(events) for events in await waiters] == [1] * len(scopes)
        assert await store.scopes() == sorted(scopes)
    seeds = ",".join(f"127.0.0.1:{node.port}" for node in cluster[:2])
    async with opened(tmp_path, f"redis://{seeds}") as store:  # The first is dead.
        assert await store.scopes() == sorted(scopes)


async def test_several_nodes_must_be_a_cluster_and_each_failure_is_named(redis_server, tmp_path):
    first, second = (f"127.0.0.1:{port}" for port in free_ports(2))
    for url, cause in [
        (f"redis://ann:a,b@{first}, {second}/0", f"at {first}: .*at {second}: "),
        (f"redis://{first},127.0.0.1:{redis_server.port}", "not part of a cluster"),
        (f"redis://{first},127.0.0.1:port", "not valid"),
    ]:
        with pytest.raises(StoreError, match=cause):
            async with opened(tmp_path, url):
                pass
