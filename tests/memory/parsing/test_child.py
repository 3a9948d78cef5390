import asyncio
import signal
import sys

import pytest

from memory.ingest import Unreadable, documents, ingest
from memory.parsing import child
from memory.service import Memory
from tests.support.documents import pdf

SLOW = pdf(*["word) Tj (" * 5_000] * 2_000)


@pytest.fixture
def memory(store, embedder):
    return Memory(store, embedder)


@pytest.fixture
def children(monkeypatch):
    """The real processes, as they start."""
    started, start = [], asyncio.create_subprocess_exec

    async def recording(*command, **options):
        started.append(await start(*command, **options))
        return started[-1]

    monkeypatch.setattr(asyncio, "create_subprocess_exec", recording)
    return started


async def test_only_two_are_parsed_at_once_and_cancelling_kills_them(memory, children):
    imports = [asyncio.create_task(ingest(memory, "global", f"{n}.pdf", SLOW)) for n in range(6)]
    async with asyncio.timeout(30):
        while len(children) < 2:
            await asyncio.sleep(0.01)
    await asyncio.sleep(0.2)
    for task in imports:
        task.cancel()
    await asyncio.wait(imports)
    assert [process.returncode for process in children] == [-signal.SIGKILL] * 2
    assert await documents(memory, "global") == []
    assert (await ingest(memory, "global", "a.pdf", pdf("Hello"))).notes == 1


async def test_a_slow_file_is_refused_and_its_process_killed(memory, children, monkeypatch):
    monkeypatch.setattr(child, "MOST_SECONDS", 0.5)
    with pytest.raises(Unreadable, match=r"a\.pdf: reading it takes more than 0\.5 seconds"):
        await ingest(memory, "global", "a.pdf", SLOW)
    assert children[0].returncode == -signal.SIGKILL


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
async def test_a_file_that_needs_too_much_memory_is_refused(memory, monkeypatch):
    monkeypatch.setattr(child, "MOST_MEMORY", 150 * 2**20)
    with pytest.raises(Unreadable, match="more than 150 MB of memory"):
        await ingest(memory, "global", "a.csv", b"ab," * 5_000_000)
