"""Calls to a server or a cluster: bounded in number and time, and failing only as `Unavailable`."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from redis import exceptions
from redis.asyncio import Redis, RedisCluster

from memory.store.codec import raw
from memory.store.errors import Unavailable
from memory.store.redis.partitions import PREFIXES, WAKE_STREAMS
from memory.store.redis.pipeline import SharedPipeline
from memory.store.redis.scripts import Script
from memory.store.redis.wire import Argument

# With a listener for each partition, this stays within the client's pool of 100.
MOST_CALLS = 48
# Far less than the time for which the scripts remember a call's id.
CALL_TIMEOUT = 12.0
RETRY_PAUSES = (0.02, 0.2)

FAILURES = (exceptions.RedisError, exceptions.RedisClusterException, OSError)
_WORTH_RETRYING = (exceptions.ConnectionError, exceptions.TimeoutError, exceptions.ClusterError)


def cause(error: Exception, password: str | None) -> str:
    line = " ".join(str(error).split()) or "no answer in time"
    return line.replace(password, "***") if password else line


class Link:
    def __init__(self, client: Redis | RedisCluster, password: str | None) -> None:
        self.clustered = isinstance(client, RedisCluster)
        self._client: Any = client
        # One for each primary, so that a dead one holds up only its own partitions.
        self._pipelines: defaultdict[str, SharedPipeline] = defaultdict(lambda: SharedPipeline(client))
        self._password = password
        self._slots = asyncio.Semaphore(MOST_CALLS)
        self._closed = False

    async def run(self, script: Script, partition: int, *arguments: Argument) -> Any:
        """Every script is safe to send twice."""
        # The prefix is declared but never exists. A cluster therefore answers TRYAGAIN while the
        # partition's slot is moving, and no script sees half of its keys.
        keys = 2, PREFIXES[partition], WAKE_STREAMS[partition]
        tail = *keys, *(raw(part) if isinstance(part, str) else part for part in arguments)
        with self._guard():
            async with asyncio.timeout(CALL_TIMEOUT), self._slots:
                for pause in RETRY_PAUSES:
                    try:
                        return await self._evaluate(script, tail)
                    except _WORTH_RETRYING:
                        await asyncio.sleep(pause)
                return await self._evaluate(script, tail)

    async def _evaluate(self, script: Script, tail: tuple[Argument, ...]) -> Any:
        self._check_open()
        pipeline = self._pipelines[self._client.get_node_from_key(tail[1]).name if self.clustered else ""]
        try:
            return await pipeline.execute_command("EVALSHA", script.sha, *tail)
        except exceptions.NoScriptError:
            return await pipeline.execute_command("EVAL", script.source, *tail)

    async def read_streams(self, cursors: dict[bytes, bytes], seconds: float) -> Any:
        self._check_open()
        with self._guard():
            # Unless it is told the node, a cluster's client first asks a server which keys this names.
            node = {"target_nodes": self._client.get_node_from_key(min(cursors))} if self.clustered else {}
            streams = "STREAMS", *cursors, *cursors.values()
            return await self._client.execute_command("XREAD", "BLOCK", int(seconds * 1000), *streams, **node)

    async def command(self, *command: Argument) -> Any:
        self._check_open()
        with self._guard():
            return await self._client.execute_command(*command)

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(*(pipeline.drain() for pipeline in self._pipelines.values()))
        await self._client.aclose()

    def _check_open(self) -> None:
        if self._closed:
            raise Unavailable("The store is closed")

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except FAILURES as error:
            raise Unavailable(f"Redis is unavailable: {cause(error, self._password)}") from error
