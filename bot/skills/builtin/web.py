"""Calls to the JSON services behind the weather and currency skills."""

import asyncio
import ssl
from collections.abc import Mapping
from functools import cache
from typing import TypeVar

from pydantic import BaseModel, HttpUrl, ValidationError

from offhand import ToolError

M = TypeVar("M", bound=BaseModel)
TIMEOUT = 10
MAX_BYTES = 2**20


async def fetch(
    service: str,
    base: HttpUrl,
    path: str,
    shape: type[M],
    *,
    query: Mapping[str, str | float] | None = None,
    refusals: Mapping[int, ToolError] | None = None,
) -> M:
    """GET an answer of this shape. `refusals` gives the errors for statuses that mean something here."""
    tls = await asyncio.to_thread(_tls)
    import httpx2

    try:
        async with (
            httpx2.AsyncClient(verify=tls, timeout=TIMEOUT) as client,
            client.stream("GET", str(base).rstrip("/") + path, params=query) as response,
        ):
            body = await anext(response.aiter_bytes(MAX_BYTES), b"")  # A longer one fails to parse.
    except httpx2.HTTPError as error:
        message = f"{service} could not be reached ({type(error).__name__})"
        raise ToolError(message, code="unavailable", retryable=True) from None
    if response.status_code != 200:
        raise (refusals or {}).get(response.status_code) or _failure(service, response.status_code)
    try:
        return shape.model_validate_json(body)
    except ValidationError:
        raise ToolError(f"{service} gave an answer that could not be read", code="unavailable") from None


def _failure(service: str, status: int) -> ToolError:
    if status == 429:
        return ToolError(f"{service} is getting too many requests", code="busy", retryable=True)
    return ToolError(f"{service} answered with status {status}", code="unavailable", retryable=status >= 500)


@cache
def _tls() -> ssl.SSLContext:
    """Importing the client and reading the trust store are slow, so both happen once, in a thread."""
    import httpx2

    return httpx2.create_ssl_context()
