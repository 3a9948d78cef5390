"""Which tools to offer when all of them would cost too much on every call."""

import asyncio
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agent.tools.context import Context
from agent.tools.parameters import TypedParameters
from agent.tools.tool import Tool
from agent.tools.toolbox import Toolbox
from memory.encoder import Embedder

Vector = NDArray[np.float32]

FIND = "tools.find"
BUDGET = 3_800  # Bytes of schemas for the bot's own tools.
ADDED_BUDGET = 6_000  # The operator's tools get a budget of their own, so ours cannot crowd them out.
RECENT_BUDGET = 6_000  # So do the skills just used, since the next message is often about the same thing.
FEW = 4  # Tools for a small model.
FEW_BUDGET = 2_400
# A small model calls whatever it is offered, so a tool needs this score. The last is for want of an encoder.
NEAR_READ, NEAR_CHANGE, SHARED_WORD = 0.4, 0.5, 0.1
BEHIND = 0.25  # Nor may it be further than this behind the best.
_FOUND = 5
_HINTS = 6
_PLAN, _SEARCH = "plan.start", "web.search"


class Selection:
    """Ranks tools by how near a message is to their descriptions and to the examples of their intents."""

    def __init__(
        self,
        toolbox: Toolbox,
        embedder: Embedder,
        *,
        always: Collection[str] = (),
        stock: Collection[str] = (),
        hints: Mapping[str, Sequence[str]] | None = None,
        few: bool = False,
    ) -> None:
        self._toolbox = toolbox
        self._embedder = embedder
        self._always = always
        self._stock = {*stock, *always}
        self._hints = hints or {}
        self._few = few
        self._vectors: dict[tuple[str, str], Vector] = {}
        self._finder = Tool(
            name=FIND,
            description="Find more tools by what they do, when none on offer fits.",
            function=self._find,
            parameters=TypedParameters(self._find),
            risk="read",
            repeatable=True,
        )
        toolbox.add([self._finder])

    async def offer(
        self,
        roles: Collection[str],
        text: str,
        vector: Vector | None,
        recent: Sequence[str] = (),
        likely: str | None = None,
    ) -> list[Tool]:
        """In the toolbox's order, so that the same choice makes the same prefix for a provider's cache.

        `likely` is the tool of the router's best guess.
        """
        tools = self._candidates(roles)
        if self._few:
            return await self._offer_few(tools, text, vector, [*recent[-1:], likely])
        ranked = await self._ranked(tools, text, vector)
        ranked.sort(key=lambda tool: (tool.name not in self._always, tool.name not in recent))
        skills = {name.partition(".")[0] for name in recent}
        room = {"recent": RECENT_BUDGET, "stock": BUDGET, "added": ADDED_BUDGET}
        chosen = set()
        for tool in ranked:
            size, usual = self._toolbox.size(tool), "stock" if tool.name in self._stock else "added"
            budget = "recent" if tool.skill in skills and size <= room["recent"] else usual
            if size <= room[budget]:
                room[budget] -= size
                chosen.add(tool.name)
        offered = [tool for tool in tools if tool.name in chosen]
        return offered if len(offered) == len(tools) else [self._finder, *offered]

    async def warm(
        self, tools: Sequence[Tool], encode: Callable[[Sequence[str]], Vector] | None = None
    ) -> None:
        """Embed the tools' texts ahead of use. At a start, `encode` supplies vectors from the disk cache."""
        new = {(tool.name, tool.description): tool for tool in tools}
        groups = {key: self._texts(tool) for key, tool in new.items() if key not in self._vectors}
        if not groups:
            return
        texts = [text for group in groups.values() for text in group]
        vectors = await (asyncio.to_thread(encode, texts) if encode else self._embedder.embed_many(texts))
        if vectors is not None:
            ends = np.cumsum([len(group) for group in groups.values()])
            self._vectors.update(zip(groups, np.split(vectors, ends[:-1]), strict=True))

    async def _offer_few(
        self, tools: Sequence[Tool], text: str, vector: Vector | None, first: Collection[str | None]
    ) -> list[Tool]:
        """Best first. A small model can neither search for a tool nor tell when a plan is needed."""
        scores, linked = await self._scores(tools, text, vector), re.search(r"https?://|www\.", text)
        sure = {tool.name for tool in tools if tool.name in first or (tool.fetches and linked)}
        best = max(scores.values(), default=0)
        chosen: list[Tool] = []
        for tool in sorted(tools, key=lambda tool: (tool.name not in sure, -scores[tool.name])):
            least = SHARED_WORD if vector is None else NEAR_READ if tool.risk == "read" else NEAR_CHANGE
            least = max(least, best - BEHIND)
            # A search suits any topic, and so is near to none.
            suits = tool.name in sure or tool.name == _SEARCH or scores[tool.name] >= least
            fits = not chosen or sum(map(self._toolbox.size, [*chosen, tool])) <= FEW_BUDGET
            if suits and fits and tool.name != _PLAN:
                chosen.append(tool)
        return chosen[:FEW]

    async def _find(self, ctx: Context, need: str) -> list[dict[str, Any]]:
        ranked = await self._ranked(self._candidates(ctx.roles), need, await self._embedder.embed(need))
        return [
            {"name": self._toolbox.wire_name(tool), "does": tool.description[:200]}
            for tool in ranked[:_FOUND]
        ]

    def _candidates(self, roles: Collection[str]) -> list[Tool]:
        return [tool for tool in self._toolbox.permitted(roles) if tool is not self._finder]

    async def _ranked(self, tools: Sequence[Tool], text: str, vector: Vector | None) -> list[Tool]:
        scores = await self._scores(tools, text, vector)
        return sorted(tools, key=lambda tool: -scores[tool.name])

    async def _scores(self, tools: Sequence[Tool], text: str, vector: Vector | None) -> dict[str, float]:
        words = keywords(text)
        if vector is not None:
            await self.warm(tools)

        def score(tool: Tool) -> float:
            named = 0.3 * len(words & _name_words(tool.name))
            vectors = self._vectors.get((tool.name, tool.description))
            if vector is None or vectors is None:
                return named + 0.1 * len(words & keywords(" ".join(self._texts(tool))))
            return named + float((vectors @ vector).max())

        return {tool.name: score(tool) for tool in tools}

    def _texts(self, tool: Tool) -> list[str]:
        hints = self._hints.get(tool.name, ())
        return [f"{tool.name}: {tool.description}", *hints[:: max(len(hints) // _HINTS, 1)][:_HINTS]]


@cache
def _name_words(name: str) -> set[str]:
    return keywords(name)


def keywords(text: str) -> set[str]:
    return set(re.findall(r"[a-z]{4,}", text.lower())) | set(re.findall(r"(?=([\u4e00-\u9fff]{2}))", text))
