"""What real processes do when they are frozen, stopped, or cut off from the store."""

import asyncio
import resource
import signal
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

import pytest

from bot.channels.http.schemas import api_origin
from bot.config.settings import load_settings
from bot.turns.inbox import Inbox
from bot.turns.record import Incoming
from tests.support.chat import until
from tests.support.redis import running_redis

pytestmark = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")


def frozen(process):
    return Path(f"/proc/{process.pid}/stat").read_text().rpartition(") ")[2].startswith("T")


async def terminate_while_lingering(member):
    folder = member.folder
    await until((folder / "lingering").exists)
    member.process.send_signal(signal.SIGTERM)
    await asyncio.sleep(0.5)
    assert member.process.poll() is None
    (folder / "go").touch()
    assert await asyncio.to_thread(member.process.wait, 30) == 0


@pytest.mark.parametrize("backend_url", ["sqlite", "redis"], indirect=True)
async def test_a_worker_that_stalls_cannot_write_and_sigterm_drains_it(
    make_member, make_chat, till, backend_url, any_store, tmp_path
):
    shared = {"redis_url": backend_url, "data_dir": tmp_path}
    worker = await make_member("worker", **shared, lease_seconds=1, STALLS=1).start()
    inbox, origin = Inbox(any_store, 0), api_origin(load_settings({}), "ann")

    async def send(text):
        return await inbox.submit(Incoming(origin=origin, text=text))

    stalled = await send("stall")
    await until(lambda: frozen(worker.process))
    other = await make_chat(**till | shared, encoder=None)
    answered = await inbox.wait(stalled, 30)
    assert answered.status == "done" and answered.reply != str(worker.process.pid)
    await other.stop()
    worker.process.send_signal(signal.SIGCONT)
    await until(lambda: "passed to another" in worker.log or "lost its lease" in worker.log)
    assert (await inbox.wait(await send("count"), 30)).reply == "1"
    written = [record.key for record in await any_store.scan(origin.scope, "skill:till", prefix="stalled")]
    assert (written, await inbox.find(stalled.id)) == ([f"stalled {answered.reply}"], answered)

    running, queued = await send("linger"), await send("count")
    await terminate_while_lingering(worker)
    assert (await inbox.find(running.id)).reply == "lingered"
    [job] = await any_store.claim(["turn"], ["api"], limit=5, lease=1)
    assert (job.payload["turn"], job.attempt) == (queued.key, 1)


@asynccontextmanager
async def full_disk(server, redis):
    """No file of the process can grow."""
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)


@asynccontextmanager
async def full_memory(server, redis):
    redis.client.config_set("maxmemory", 1)
    yield
    redis.client.config_set("maxmemory", 0)


@asynccontextmanager
async def full_redis_disk(server, redis):
    """Redis exits at its next write, and stays down until there is room."""
    resource.prlimit(redis.process.pid, resource.RLIMIT_CORE, (0, 0))
    resource.prlimit(redis.process.pid, resource.RLIMIT_FSIZE, (1, 1))
    yield
    redis.kill()
    redis.start()


@pytest.mark.parametrize("outages", [[full_disk], [full_memory, full_redis_disk]], ids=["sqlite", "redis"])
async def test_an_outage_acknowledges_nothing_and_ends_by_itself_and_sigterm_drains(
    make_member, tmp_path, outages
):
    with ExitStack() as stack:
        redis = None if full_disk in outages else stack.enter_context(running_redis(tmp_path / "redis"))
        server = await make_member("serve", redis_url=redis and redis.url).start()

        async def post(text, **fields):
            return await server.api.post("/v1/messages", json={"user_id": "ann", "text": text} | fields)

        async def ready():
            return (await server.api.get("/readyz")).status_code == 200

        for done, outage in enumerate(outages):
            async with outage(server, redis):
                refused = await post("count", message_id=f"refused {done}")
                assert (refused.status_code, refused.headers["Retry-After"]) == (503, "2")
                unready = await server.api.get("/readyz")
                assert unready.status_code == 503 and "store is not available" in unready.text
                assert (await server.api.get("/healthz")).status_code == 200
                assert "offhand_store_up" in (await server.api.get("/metrics")).text
            await until(ready)
            assert (await post("count")).json()["reply"] == str(done + 1)

        waiting = asyncio.create_task(post("linger"))
        await terminate_while_lingering(server)
        assert (await waiting).json()["reply"] == "lingered"
