"""From the stored messages to their topics. Run as a module, it does that in a process of its own.

The child reads a `Request` from its standard input. It writes the number of messages, and then each topic as
a line of JSON.
"""

import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE

from pydantic import BaseModel, Field

from bot.learning.topics.grouping import group
from bot.learning.topics.missed import MISSED, read_missed
from bot.learning.topics.topic import Topic, settled_keys, topics_of
from memory.store import Store, open_store

FEW = 500  # So many messages take some milliseconds, and a process takes a second to start.
MOST_SECONDS = 300
_PAUSE = 0.001  # It lets a turn run between two topics.


class Request(BaseModel):
    data_dir: Path
    redis_url: str | None = Field(repr=False)
    encoder: str | None


async def search(store: Store, request: Request) -> tuple[int, list[Topic]]:
    """The number of messages, and their topics. Many are left to a child, so that turns keep the CPU."""
    if len(await store.scan_all(MISSED, limit=FEW + 1)) <= FEW:
        return await _search(store, request.encoder)
    count, *lines = (await _run_child(request)).splitlines()
    topics = []
    for line in lines:
        topics.append(Topic.model_validate_json(line))
        await asyncio.sleep(_PAUSE)
    return int(count), topics


async def _search(store: Store, encoder: str | None) -> tuple[int, list[Topic]]:
    missed, vectors = await read_missed(store, encoder)
    if not missed:
        return 0, []
    placed = await asyncio.to_thread(group, vectors)
    return len(missed), topics_of(missed, placed, (await settled_keys(store))["accepted"])


async def _run_child(request: Request) -> bytes:
    # With -P, a `bot` in the operator's folder cannot shadow ours.
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[3]), "OPENBLAS_NUM_THREADS": "1"}
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", __name__, env=environment, stdin=PIPE, stdout=PIPE
    )
    if sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, child.pid, 19)
    try:
        output, _ = await asyncio.wait_for(
            child.communicate(request.model_dump_json().encode()), MOST_SECONDS
        )
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.communicate()  # Unread output would keep the pipes open.
    if child.returncode:
        raise RuntimeError(f"the process that finds topics failed with status {child.returncode}")
    return output


async def _main(request: Request) -> None:
    store = await open_store(request.data_dir, request.redis_url)
    try:
        count, topics = await _search(store, request.encoder)
    finally:
        await store.close()
    sys.stdout.buffer.write("\n".join([str(count), *(topic.model_dump_json() for topic in topics)]).encode())


if __name__ == "__main__":
    asyncio.run(_main(Request.model_validate_json(sys.stdin.buffer.read())))
