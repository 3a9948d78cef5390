"""The models by role, behind the caps, with a fallback."""

import logging
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from agent.model.completion import Completion, Message, OnText, compact, with_instructions
from agent.model.config import Caps, ModelConfig, Role
from agent.model.dialect import FULL_SCHEMA, Request
from agent.model.endpoint import Endpoint, Spend
from agent.model.errors import MalformedOutput, ModelError
from agent.model.ledger import Ledger
from agent.model.schemas import Schema
from agent.model.structured import Shape, read_value, schema_of
from agent.prompts import prompt
from memory.origin import Origin
from memory.store import Store
from memory.usage import Tally

log = logging.getLogger(__name__)

REST = 30  # Seconds for which the fallback goes first, so that an outage does not delay every reply.


def fallback_of(config: ModelConfig) -> ModelConfig | None:
    """The fallback model by itself. The main key goes only to the main server."""
    from agent.model.server import OPENAI_URL

    if not (config.fallback_model or config.fallback_base_url):
        return None
    main = (config.base_url or OPENAI_URL).rstrip("/")
    url = (config.fallback_base_url or main).rstrip("/")
    key = config.fallback_api_key or (config.api_key if url == main else None)
    headers = config.headers if url == main else {}
    alone = config.alone(config.fallback_model or config.model)
    return replace(alone, base_url=url, api_key=key, headers=headers)


class Models:
    """Every model call goes through this: it checks the caps, picks the model and counts the usage."""

    def __init__(self, config: ModelConfig, store: Store, caps: Caps) -> None:
        from agent.model.server import Server  # So that importing a skill loads no HTTP client.

        self._config = config
        self._ledger = Ledger(store, caps)
        main = Server(config.base_url, config.api_key, config.headers)
        self._servers = [main]
        names = {config.model_for(role) for role in get_args(Role)}
        self._endpoints = {name: Endpoint(main, name, config) for name in names}
        self._resting: dict[Endpoint, float] = {}
        self._fallback = None
        if spare := fallback_of(config):
            if (spare.base_url, spare.api_key) != (main.url, config.api_key):
                self._servers.append(Server(spare.base_url, spare.api_key, spare.headers))
            self._fallback = Endpoint(self._servers[-1], spare.model, config)

    async def complete(
        self,
        role: Role,
        messages: Sequence[Message],
        *,
        origin: Origin,
        tools: Sequence[Message] = (),
        on_text: OnText | None = None,
        max_tokens: int | None = None,
        purpose: str | None = None,
        on_lost: Spend | None = None,
    ) -> Completion:
        """Raises `CapReached` or `ModelError`. The usage includes any attempts that broke off.

        Spending is itemised under `purpose`, or else under the role. If the call fails or is cancelled,
        `on_lost` gets what it had used by then.
        """
        request = Request(messages, tools, max_tokens)
        completion, _ = await self._ask(role, request, origin, on_text, purpose, on_lost)
        return completion

    async def structured(
        self,
        role: Role,
        messages: Sequence[Message],
        shape: type[Shape],
        *,
        origin: Origin,
        narrowed: Schema | None = None,
        max_tokens: int | None = None,
        purpose: str | None = None,
        on_lost: Spend | None = None,
    ) -> tuple[Shape, Tally]:
        """Also raises `MalformedOutput`, and leaves it to the caller to ask again.

        The schema protocol enforces `narrowed` in place of the shape's own schema. It is not shown to the
        model, so the messages must describe the answer.
        """
        if narrowed and self._config.tool_protocol == "schema":
            schema, asked = narrowed, list(messages)
        else:
            schema = schema_of(shape)
            asked = with_instructions(messages, prompt("structured", schema=compact(schema)))
        completion, endpoint = await self._ask(
            role, Request(asked, (), max_tokens, schema), origin, None, purpose, on_lost
        )
        try:
            return read_value(completion, shape), completion.usage
        except MalformedOutput:
            endpoint.quirks.add(FULL_SCHEMA)  # From now on, the server is asked to enforce the schema.
            raise

    async def context_length(self) -> int | None:
        """The chat model's context in tokens, if its server cuts longer requests without saying so."""
        return await self._servers[0].context_length(self._config.model)

    async def close(self) -> None:
        await self._ledger.close()
        for server in self._servers:
            await server.close()

    async def _ask(
        self,
        role: Role,
        request: Request,
        origin: Origin,
        on_text: OnText | None,
        purpose: str | None,
        on_lost: Spend | None,
    ) -> tuple[Completion, Endpoint]:
        await self._ledger.check(origin)
        spent: list[Tally] = []
        streamed = False

        def spend(tally: Tally) -> None:
            spent.append(tally)
            self._ledger.record(origin, tally, purpose or role)

        async def show(delta: str | None) -> None:
            nonlocal streamed
            if on_text and (delta or streamed):
                streamed = bool(delta)
                await on_text(delta)

        try:
            completion, endpoint = await self._first_answer(role, request, on_text and show, spend)
        except BaseException:
            if spent and on_lost:
                on_lost(sum(spent, Tally()))
            raise
        completion.usage = sum(spent[1:], spent[0])
        return completion, endpoint

    async def _first_answer(
        self, role: Role, request: Request, on_text: OnText | None, spend: Spend
    ) -> tuple[Completion, Endpoint]:
        main = self._endpoints[self._config.model_for(role)]
        errors: dict[Endpoint, ModelError] = {}
        for endpoint in self._in_order(main):
            try:
                completion = await endpoint.complete(request, on_text, spend)
            except ModelError as error:
                errors[endpoint] = error
                if error.kind not in ("overflow", "rejected"):  # Those are about this request alone.
                    self._resting[endpoint] = time.monotonic() + REST
                if on_text:
                    await on_text(None)
                continue
            self._resting.pop(endpoint, None)
            for failed in errors.values():
                log.warning("%s answered in place of %s", endpoint.model, failed)
            return completion, endpoint
        raise ModelError(errors[main].kind, "; then ".join(map(str, errors.values())))

    def _in_order(self, main: Endpoint) -> list[Endpoint]:
        if self._fallback is None:
            return [main]
        now = time.monotonic()
        return sorted([main, self._fallback], key=lambda endpoint: self._resting.get(endpoint, 0) > now)
