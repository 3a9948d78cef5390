"""Following the partitions' streams of wake-ups. All of a process's waiters share these connections."""

import asyncio
from collections.abc import Callable, Sequence

from memory.store.codec import HIGH, text
from memory.store.errors import Unavailable
from memory.store.redis.link import Link
from memory.store.redis.partitions import WAKE_STREAMS
from memory.store.redis.scripts import READ
from memory.store.signals import Signals

BLOCK = 2.0  # Well below the client's socket timeout.
RECONNECT_PAUSE = 0.25
STREAM_LENGTH = 1000  # As `wake` in keys.lua trims it.


async def listen(
    link: Link, partitions: Sequence[int], signals: Signals, stir: Callable[[int, Sequence[bytes]], None]
) -> None:
    streams = {WAKE_STREAMS[partition]: partition for partition in partitions}
    while True:
        try:
            cursors = {stream: await link.run(READ, streams[stream], "last_wake") for stream in streams}
            # Whatever happened before these cursors was not heard.
            for partition in partitions:
                stir(partition, ())
            signals.everything()
            keeping_up = True
            while keeping_up:
                for stream, entries in await link.read_streams(cursors, BLOCK):
                    cursors[stream] = entries[-1][0]
                    keeping_up &= len(entries) < STREAM_LENGTH
                    for what, kinds in {pair for _, fields in entries for pair in fields.items()}:
                        if what == b"work":
                            stir(streams[stream], kinds.split(HIGH) if kinds else ())
                        else:
                            scope, topic = what.split(HIGH)
                            signals.event((text(scope), text(topic)))
        except Unavailable:
            await asyncio.sleep(RECONNECT_PAUSE)
