"""Sending turns and timing them. Each answer is checked, so a fast wrong one cannot count."""

import asyncio
import itertools
import os
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

import aiohttp
import numpy as np

from benchmarks.turns.processes import KEY

Turn = Callable[[int], Awaitable[None]]
_HEADERS = {"Authorization": f"Bearer {KEY}"}

# Model-written wordings of one request, most of which no pattern takes.
PARAPHRASES = [
    " ".join(filter(None, words))
    for words in itertools.product(
        ("tell me", "show me", "let me know", "explain", "list"),
        ("what kind of", "what sort of", "which", "what"),
        ("things", "tasks", "stuff", "jobs"),
        ("you can", "you are able to"),
        ("help with", "help me with", "do for me", "handle"),
        ("", "here", "today"),
    )
]


def row(what: str, figure: str) -> None:
    print(f"| {what} | {figure} |", flush=True)


def a_sum(number: int) -> str:
    return f"what is 17 * {number}"


def a_question(number: int) -> str:
    return f"why was the year {1000 + number} important in history"


class Traffic:
    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session

    async def post(self, url: str, body: dict) -> dict:
        async with self._session.post(url, json=body, headers=_HEADERS) as response:
            if not response.ok:
                raise SystemExit(f"{url} gave {response.status}: {await response.text()}")
            return await response.json()

    async def answered(self, url: str) -> None:
        async with self._session.get(url, headers=_HEADERS) as response:
            if (result := await response.json()).get("reply") != "It is 391.":
                raise SystemExit(f"A chat did not get the model's answer: {result}")

    def bare(self, url: str) -> Turn:
        async def turn(number: int) -> None:
            await self.post(f"{url}/bare", {"user_id": str(number), "text": "what is 17 * 23"})

        return turn

    def nanobot(self, url: str, users: int) -> Turn:
        async def turn(number: int) -> None:
            messages = [{"role": "user", "content": f"what is 17 * {number}"}]
            answer = await self.post(
                f"{url}/v1/chat/completions", {"messages": messages, "session_id": str(number % users)}
            )
            if "391" not in answer["choices"][0]["message"]["content"]:
                raise SystemExit(f"nanobot did not give the model's answer: {answer}")

        return turn

    def offhand(
        self, url: str, path: str, text: Callable[[int], str], users: int, name: str = "user"
    ) -> Turn:
        async def turn(number: int) -> None:
            body = {"user_id": f"{name} {number % users}", "text": text(number), "wait": 120}
            result = await self.post(f"{url}/v1/messages", body)
            if (result["status"], result["path"]) != ("done", path):
                raise SystemExit(f"{body['text']!r} was to take the {path} path: {result}")

        return turn

    async def by_embedding(self, url: str) -> list[str]:
        """Those of the paraphrases that the embedding stage does answer."""
        results = [
            await self.post(f"{url}/v1/messages", {"user_id": "probe", "text": text}) for text in PARAPHRASES
        ]
        return [
            text for text, result in zip(PARAPHRASES, results, strict=True) if result["path"] == "embedding"
        ]


def disk_sync(file: Path) -> Turn:
    """No durable turn can be quicker than this."""

    def write() -> None:
        with file.open("ab", buffering=0) as output:
            output.write(bytes(4_096))
            os.fsync(output.fileno())

    return lambda number: asyncio.to_thread(write)


async def timed(turn: Turn, number: int) -> float:
    began = time.perf_counter()
    await turn(number)
    return (time.perf_counter() - began) * 1000


async def medians(turns: dict[str, Turn], count: int, first: int = 0) -> dict[str, float]:
    """One at a time and in turn, so that all meet the same noise. The pause lets background work end."""
    times: dict[str, list[float]] = {name: [] for name in turns}
    for number in range(first, first + count):
        for name, turn in turns.items():
            times[name].append(await timed(turn, number))
            await asyncio.sleep(0.02)
    return {name: float(np.median(taken)) for name, taken in times.items()}


async def flood(turn: Turn, count: int, clients: int) -> tuple[float, float]:
    """Turns a second, and the 99th percentile in ms."""
    numbers, began = iter(range(count)), time.perf_counter()

    async def client() -> list[float]:
        return [await timed(turn, number) for number in numbers]

    times = np.concatenate(await asyncio.gather(*(client() for _ in range(clients))))
    return count / (time.perf_counter() - began), float(np.percentile(times, 99))
