"""One model on one server: its attempts, its retries and what it has taught us about itself."""

import asyncio
import logging
import random
from collections.abc import Callable
from contextlib import aclosing
from typing import TYPE_CHECKING, Any

from agent.model.completion import Completion, OnText, compact, give_ids
from agent.model.config import ModelConfig
from agent.model.dialect import OPEN_THOUGHT, TEXT_TOOLS, Request, remedy, uses_text, write
from agent.model.draft import Draft
from agent.model.errors import ModelError
from agent.model.prices import Tariff
from agent.model.reader import Reader
from agent.model.tokens import count_tokens
from memory.usage import Tally

if TYPE_CHECKING:
    from agent.model.server import Server

log = logging.getLogger(__name__)

RETRIES = 2
FIRST_PAUSE = 0.25
LONGEST_PAUSE = 20  # Told to wait longer, we had better tell the user, or ask the fallback.
Spend = Callable[[Tally], None]


class Endpoint:
    def __init__(self, server: "Server", model: str, config: ModelConfig) -> None:
        self.model = model
        self.quirks = {TEXT_TOOLS} if config.tool_protocol == "text" else set()
        self._server = server
        self._config = config
        self._tariff = Tariff(model, server.url, config.prices.get(model))
        self._template_checked = config.tool_protocol != "auto"

    async def complete(self, request: Request, on_text: OnText | None, spend: Spend) -> Completion:
        try:
            async with asyncio.timeout(self._config.timeout) as deadline:
                return await self._persist(request, on_text, spend, deadline)
        except TimeoutError:
            if not deadline.expired():
                raise
            error = ModelError(
                "down", f"no whole answer in {self._config.timeout:g} s (OFFHAND_MODEL_TIMEOUT)"
            )
        except ModelError as failed:
            error = failed
        cause = self._server.redact(str(error))[:400]
        raise ModelError(error.kind, f"{self.model} at {self._server.name}: {cause}")

    async def _persist(
        self, request: Request, on_text: OnText | None, spend: Spend, deadline: asyncio.Timeout
    ) -> Completion:
        quirks, retries, stream = set(self.quirks), 0, on_text is not None
        while True:
            body = write(self.model, request, self._config.options, quirks, stream)
            names = [tool["function"]["name"] for tool in request.tools]
            text = uses_text(request, quirks)
            draft = Draft()
            reader = Reader(names, on_text, text_protocol=text, expect_thought=OPEN_THOUGHT in quirks)
            try:
                await self._receive(body, draft, reader, spend)
                if "tools" in body and await self._tools_were_dropped(draft):
                    raise ModelError("rejected", "the chat template does not support tools")
            except ModelError as error:
                await reader.take_back()
                if quirk := self._remedy(error, body, quirks):
                    quirks.add(quirk)
                    continue
                await _pause(error, retries, deadline)
                retries += 1
                stream = stream and not draft.written  # What broke one stream would likely break the next.
            else:
                self._remember(quirks | {OPEN_THOUGHT} if reader.markup.began_in_thought else quirks)
                return await self._conclude(request, draft, reader)

    async def _receive(self, body: dict[str, Any], draft: Draft, reader: Reader, spend: Spend) -> None:
        sent = compact(body).encode(errors="replace")
        try:
            async with aclosing(self._server.events(sent)) as batches:
                async for batch in batches:
                    await reader.feed("".join([draft.add(event) for event in batch]))
        except ModelError:
            if draft.finish_reason is None:  # Otherwise only the usage was lost.
                raise
        finally:
            # An answer that broke off, or was cancelled, is billed all the same.
            if draft.finish_reason or draft.usage or draft.written:
                spend(self._tariff.priced(count_tokens(draft.usage, sent, draft.written)))
        if draft.finish_reason is None:
            raise ModelError("down", "the answer ended early, with no finish_reason")
        if draft.finish_reason == "content_filter":
            raise ModelError("rejected", "the provider's content filter stopped the answer")

    async def _conclude(self, request: Request, draft: Draft, reader: Reader) -> Completion:
        written = await reader.finish()
        calls, cut_off = draft.calls or written, draft.finish_reason == "length"
        give_ids(calls, request.messages)
        for call in calls:
            if not call.arguments.strip() and not cut_off:
                call.arguments = "{}"
        return Completion(text=reader.text, calls=calls, cut_off=cut_off, model=self.model, extra=draft.extra)

    async def _tools_were_dropped(self, draft: Draft) -> bool:
        if self._template_checked or draft.calls or not draft.llama_cpp:
            return False
        dropped = await self._server.drops_tools()
        self._template_checked = not dropped
        return dropped

    def _remedy(self, error: ModelError, body: dict[str, Any], quirks: set[str]) -> str | None:
        # Without --jinja, llama.cpp refuses tools with a 500.
        if error.kind != "rejected" and not str(error).startswith("HTTP 500: tools"):
            return None
        quirk = remedy(str(error), body, may_use_text=self._config.tool_protocol == "auto")
        return None if quirk in quirks else quirk

    def _remember(self, quirks: set[str]) -> None:
        """Only what led to an answer is kept, so a misread complaint teaches nothing."""
        if learned := quirks - self.quirks:
            log.info("Adapted to %s at %s: %s", self.model, self._server.name, "; ".join(sorted(learned)))
            self.quirks |= learned


async def _pause(error: ModelError, retries: int, deadline: asyncio.Timeout) -> None:
    """Wait before another attempt, or raise the error if there should be none."""
    pause = error.retry_after or FIRST_PAUSE * 2**retries * random.uniform(0.75, 1.25)
    left = (deadline.when() or 0) - asyncio.get_running_loop().time()
    if error.kind not in ("down", "busy") or retries >= RETRIES or pause > min(left, LONGEST_PAUSE):
        raise error
    await asyncio.sleep(pause)
