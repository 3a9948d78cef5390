"""Commands that arrive together share a round trip, and on the server a sync."""

import asyncio
from typing import Any

from redis.asyncio import Redis, RedisCluster
from redis.exceptions import AskError, ClusterDownError, TryAgainError

MOST_IN_FLIGHT = 2
LARGEST_BATCH = 128

_Call = tuple[tuple[object, ...], asyncio.Future[Any]]


class SharedPipeline:
    def __init__(self, client: Redis | RedisCluster) -> None:
        self._client: Any = client
        self._waiting: list[_Call] = []
        self._senders: set[asyncio.Task[None]] = set()

    async def execute_command(self, *command: object) -> Any:
        future: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        self._waiting.append((command, future))
        if len(self._waiting) == 1:
            self._start_sender()
        try:
            return await future
        except (AskError, TryAgainError, ClusterDownError):
            # The cluster is changing. Waited for in the pipeline, that would hold up all the other calls.
            return await self._client.execute_command(*command)

    async def drain(self) -> None:
        while self._senders:
            await asyncio.wait(self._senders)

    def _start_sender(self) -> None:
        if self._waiting and len(self._senders) < MOST_IN_FLIGHT:
            sender = asyncio.create_task(self._send())
            self._senders.add(sender)
            sender.add_done_callback(self._sent)

    def _sent(self, sender: asyncio.Task[None]) -> None:
        self._senders.discard(sender)
        if not sender.cancelled():
            self._start_sender()

    async def _send(self) -> None:
        # The command of a caller that was cancelled is not sent.
        calls = [call for call in self._waiting[:LARGEST_BATCH] if not call[1].cancelled()]
        del self._waiting[:LARGEST_BATCH]
        try:
            replies = await self._execute([command for command, _ in calls])
        except Exception as error:
            replies = [error] * len(calls)
        for (_, future), reply in zip(calls, replies, strict=True):
            if future.cancelled():
                continue
            if isinstance(reply, Exception):
                future.set_exception(reply)
            else:
                future.set_result(reply)

    async def _execute(self, commands: list[tuple[object, ...]]) -> Any:
        clustered = isinstance(self._client, RedisCluster)
        if len(commands) == 1 and not clustered:  # Setting up a pipeline costs more than a command does.
            return [await self._client.execute_command(*commands[0])]
        pipeline = self._client.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        options = {"allow_redirections": False} if clustered else {}
        return await pipeline.execute(raise_on_error=False, **options)
