"""One server, through the SDK's low-level calls.

Its typed `create` builds an object for every chunk, which about doubles a stream's CPU time, and its
retries cannot tell exhausted billing from a busy server.
"""

import re
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

import httpx2
import openai

from agent.model.errors import ModelError
from agent.model.events import read_events
from agent.model.failures import failure

OPENAI_URL = "https://api.openai.com/v1"
_OPTIONS: openai.RequestOptions = {"security": {"bearer_auth": True}}


class Server:
    def __init__(self, base_url: str | None, api_key: str | None) -> None:
        self.url = (base_url or OPENAI_URL).rstrip("/")
        self.name = httpx2.URL(self.url).netloc.decode()
        self._key = (api_key or "").strip()
        # Given no key, the SDK would take OPENAI_API_KEY from the environment, whatever the server.
        key = self._key or "unused"
        self._client = openai.AsyncOpenAI(
            base_url=self.url,
            api_key=key,
            default_headers={"Authorization": f"Bearer {key}"},
            max_retries=0,
            timeout=httpx2.Timeout(None, connect=10),
        )

    async def events(self, body: bytes) -> AsyncGenerator[list[Any]]:
        if not (self._key.isascii() and self._key.isprintable()):
            raise ModelError("key", "the API key holds a character that cannot be sent")
        try:
            response: Any = await self._client.post(
                "/chat/completions",
                cast_to=httpx2.Response,
                content=body,
                options=_OPTIONS,
                stream=True,
                stream_cls=openai.AsyncStream[Any],
            )
            async with aclosing(response), aclosing(read_events(response.aiter_bytes())) as batches:
                async for batch in batches:
                    yield batch
        except openai.APIStatusError as error:
            refusal = error.response
            raise failure(refusal.status_code, refusal.text, refusal.headers.get("retry-after")) from None
        except (openai.APIError, httpx2.HTTPError) as error:
            cause = error.__cause__ or error
            raise ModelError("down", f"the connection failed: {type(cause).__name__} {cause}") from None

    async def drops_tools(self) -> bool:
        """llama.cpp says nothing when its chat template has no place for tools, unless it is asked."""
        try:
            address = f"{self.url.removesuffix('/v1')}/props"
            response = await self._client.get(
                address, cast_to=httpx2.Response, options={**_OPTIONS, "timeout": 5}
            )
            return response.json()["chat_template_caps"]["supports_tools"] is False
        except (openai.APIError, ValueError, LookupError, TypeError):
            return False

    def redact(self, text: str) -> str:
        """Servers quote a wrong key back."""
        if key := self._key:
            text = re.sub(rf"\b{re.escape(key)}\b" if len(key) < 8 else re.escape(key), "[key]", text)
        return re.sub(r"\bsk-[\w*-]{8,}", "[key]", text)

    async def close(self) -> None:
        await self._client.close()
