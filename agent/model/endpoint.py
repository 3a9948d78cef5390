"""One model on one server: a request's attempts, and the quirks learned from them."""

import asyncio
import logging
import random
import re
from collections.abc import Callable
from contextlib import aclosing
from typing import TYPE_CHECKING, Any

from agent.model import dialect, responses
from agent.model.accumulator import Accumulator
from agent.model.completion import Completion, OnText, compact, give_ids
from agent.model.config import ModelConfig
from agent.model.dialect import (
    FOR_NOW,
    FULL_SCHEMA,
    NO_RESPONSES,
    NO_TOOL,
    OPEN_THOUGHT,
    RESPONSES,
    SCHEMA_STEPS,
    TEXT_TOOLS,
    Request,
)
from agent.model.errors import ModelError
from agent.model.prices import Pricing, count_tokens
from agent.model.reader import Reader
from agent.model.sse import MAX_OBJECT, Oversized
from memory.usage import Tally

if TYPE_CHECKING:
    from agent.model.server import Server

log = logging.getLogger(__name__)

RETRIES = 2
FIRST_PAUSE = 0.25
LONGEST_PAUSE = 20  # Rather than wait longer, ask the fallback or tell the user.
# Some servers ignore the token limit, so an answer is also cut off at this many bytes for each token allowed.
TEXT_PER_TOKEN = 8
STREAM_PER_TOKEN = 1_000  # With the JSON that wraps each piece.
_FILTERED = re.compile(r"content_filter|safety|prohibited|recitation|blocklist", re.IGNORECASE)
_BAD_CALL = re.compile(r"malformed|unexpected_tool_call", re.IGNORECASE)
_PROTOCOLS = {"text": [TEXT_TOOLS], "responses": [RESPONSES], "schema": [SCHEMA_STEPS, FULL_SCHEMA]}
Spend = Callable[[Tally], None]


class Endpoint:
    """Gets one answer from one model. It retries what may pass, and adapts to what the server refuses."""

    def __init__(self, server: "Server", model: str, config: ModelConfig) -> None:
        self.model = model
        self.quirks = set(_PROTOCOLS.get(config.tool_protocol, ()))
        self._server = server
        self._config = config
        self._pricing = Pricing(model, server.url, config.prices.get(model))
        self._template_checked = config.tool_protocol != "auto"

    async def complete(self, request: Request, on_text: OnText | None, spend: Spend) -> Completion:
        try:
            async with asyncio.timeout(self._config.timeout) as deadline:
                return await self._attempts(request, on_text, spend, deadline)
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

    async def _attempts(
        self, request: Request, on_text: OnText | None, spend: Spend, deadline: asyncio.Timeout
    ) -> Completion:
        quirks, retries, stream = set(self.quirks), 0, on_text is not None
        names = [tool["function"]["name"] for tool in request.tools]
        while True:
            body = dialect.write(self.model, request, self._config.options, quirks, stream)
            limit = dialect.token_limit(request, self._config.options, quirks)
            kind = responses.ResponsesAccumulator if dialect.uses_responses(quirks) else Accumulator
            answer, text = kind(limit * TEXT_PER_TOKEN), dialect.uses_text(request, quirks)
            steps = dialect.uses_steps(request, quirks)
            reader = Reader(
                names, on_text, text_protocol=text, steps=steps, expect_thought=OPEN_THOUGHT in quirks
            )
            try:
                await self._receive(body, limit, answer, reader, spend)
                if "tools" in body and await self._tools_were_dropped(answer):
                    raise ModelError("rejected", "the chat template does not support tools")
            except ModelError as error:
                await reader.take_back()
                if quirk := self._remedy(error, body, quirks):
                    quirks.add(quirk)
                    continue
                await _pause(error, retries, deadline)
                retries += 1
                stream = stream and not answer.size  # What broke one stream would likely break the next.
            else:
                self._remember(quirks | {OPEN_THOUGHT} if reader.markup.began_in_thought else quirks)
                return await self._conclude(request, answer, reader)

    async def _receive(
        self, body: dict[str, Any], limit: int, answer: Accumulator, reader: Reader, spend: Spend
    ) -> None:
        path = "/chat/completions"
        if isinstance(answer, responses.ResponsesAccumulator):
            path, body = "/responses", responses.translate(body)
        sent = compact(body).encode(errors="replace")
        try:
            async with aclosing(
                self._server.events(path, sent, MAX_OBJECT + limit * STREAM_PER_TOKEN)
            ) as batches:
                async for batch in batches:
                    await reader.feed("".join([answer.add(event) for event in batch]))
                    if answer.full:
                        raise Oversized
        except Oversized:
            log.warning("%s wrote past its limit of %d tokens, and was cut off", self.model, limit)
            answer.finish_reason, answer.size = "length", max(answer.size, limit * TEXT_PER_TOKEN)
        except ModelError:
            if answer.finish_reason is None:  # Otherwise only the usage was lost.
                raise
        finally:
            # An answer that broke off, or was cancelled, is billed all the same.
            if answer.finish_reason or answer.usage or answer.size:
                spend(self._pricing.priced(count_tokens(answer.usage, len(sent), answer.size)))
        if answer.finish_reason is None:
            raise ModelError("down", "the answer ended early, with no finish_reason")
        if _BAD_CALL.search(answer.finish_reason):  # Gemini's. Another attempt usually succeeds.
            raise ModelError("down", f"the model wrote a call that cannot be read ({answer.finish_reason})")
        if _FILTERED.search(answer.finish_reason):
            raise ModelError("rejected", "the provider's content filter stopped the answer")

    async def _conclude(self, request: Request, answer: Accumulator, reader: Reader) -> Completion:
        written = await reader.finish()
        calls, cut_off = answer.calls or written, answer.finish_reason == "length"
        give_ids(calls, request.messages)
        for call in calls:
            if not call.arguments.strip() and not cut_off:
                call.arguments = "{}"
        return Completion(
            text=reader.text, calls=calls, cut_off=cut_off, model=self.model, extra=answer.extra
        )

    async def _tools_were_dropped(self, answer: Accumulator) -> bool:
        if self._template_checked or answer.calls or not answer.llama_cpp:
            return False
        dropped = await self._server.drops_tools()
        self._template_checked = not dropped
        return dropped

    def _remedy(self, error: ModelError, body: dict[str, Any], quirks: set[str]) -> str | None:
        quirk = dialect.remedy(error, body, quirks, auto=self._config.tool_protocol == "auto")
        # A gateway may pass on the advice to use the Responses API without offering it.
        untried = RESPONSES in quirks - self.quirks
        if untried and not quirk and error.status in (400, 403, 404, 405, 501):
            quirk = NO_RESPONSES
        if quirk is None or quirk in quirks:
            return None
        if quirk.startswith(NO_TOOL):
            cause = self._server.redact(str(error))[:300]
            log.warning("%s refuses a tool's schema, so it works %s: %s", self.model, quirk, cause)
        return quirk

    def _remember(self, quirks: set[str]) -> None:
        """Called only after an answer, so that a remedy which did not help is forgotten."""
        if learned := {quirk for quirk in quirks - self.quirks if not quirk.startswith(FOR_NOW)}:
            log.info("Adapted to %s at %s: %s", self.model, self._server.name, "; ".join(sorted(learned)))
            self.quirks |= learned


async def _pause(error: ModelError, retries: int, deadline: asyncio.Timeout) -> None:
    """Wait before another attempt, or raise the error if there should be none."""
    pause = error.retry_after or FIRST_PAUSE * 2**retries * random.uniform(0.75, 1.25)
    left = (deadline.when() or 0) - asyncio.get_running_loop().time()
    if error.kind not in ("down", "busy") or retries >= RETRIES or pause > min(left, LONGEST_PAUSE):
        raise error
    await asyncio.sleep(pause)
