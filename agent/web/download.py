"""One request of bounded size, with no proxy, cookie or redirect."""

import asyncio
import ssl
import zlib
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import cache

import httpx2

from agent.tools.errors import ToolError

MAX_BYTES = 2_000_000
MAX_SECONDS = 20
_HEADERS = {
    "User-Agent": "Mozilla/5.0 (compatible; Offhand)",
    "Accept": "text/html, application/json;q=0.9, text/*;q=0.9, */*;q=0.1",
    "Accept-Encoding": "gzip",
}


@dataclass(frozen=True, slots=True)
class Request:
    method: str = "GET"
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    body: bytes | None = None
    max_bytes: int = MAX_BYTES  # Of the answer.


GET = Request()


@dataclass(frozen=True, slots=True)
class Download:
    status: int
    headers: httpx2.Headers
    body: bytes = b""
    cut: bool = False


@asynccontextmanager
async def in_time(what: str) -> AsyncIterator[None]:
    """One deadline for all the steps of a fetch, and a ToolError for whatever goes wrong on the wire."""
    try:
        async with asyncio.timeout(MAX_SECONDS):
            yield
    except (TimeoutError, httpx2.TimeoutException):
        raise ToolError(f"{what} took too long.", code="timeout", retryable=True) from None
    except (httpx2.HTTPError, httpx2.InvalidURL, OSError, UnicodeError, zlib.error) as error:
        if "certificate" in str(error).lower():
            raise ToolError(f"{what} has a certificate that is not trusted.", code="unavailable") from None
        message = f"{what} could not be fetched ({type(error).__name__})."
        raise ToolError(message, code="unavailable", retryable=True) from None


async def download(url: httpx2.URL, address: str | None = None, request: Request = GET) -> Download:
    """With `address`, the name is not looked up again: it serves only for Host and the certificate."""
    tls = await asyncio.to_thread(_tls) if url.scheme == "https" else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    async with (
        httpx2.AsyncClient(trust_env=False, verify=tls, timeout=httpx2.Timeout(None, connect=5)) as client,
        client.stream(
            request.method,
            url.copy_with(host=address) if address else url,
            headers={**_HEADERS, **request.headers, "Host": url.netloc.decode()},
            content=request.body,
            extensions={"sni_hostname": url.raw_host.decode()},
        ) as response,
    ):
        if not response.is_success:
            return Download(response.status_code, response.headers)
        return Download(response.status_code, response.headers, *await _read(response, request.max_bytes))


async def _read(response: httpx2.Response, most: int) -> tuple[bytes, bool]:
    """Unpacked here, where the output can be limited: a small download may expand a thousandfold."""
    packing = response.headers.get("content-encoding", "").strip().lower()
    if packing not in ("", "identity", "none", "gzip", "x-gzip", "deflate"):
        raise ToolError("The server used a compression that was not asked for.", code="unreadable")
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32) if "gzip" in packing or packing == "deflate" else None
    body = bytearray()
    async for chunk in response.aiter_raw():
        body += unpacker.decompress(chunk, most + 1 - len(body)) if unpacker else chunk
        if max(len(body), response.num_bytes_downloaded) > most:
            return bytes(body[:most]), True
    return bytes(body), False


@cache
def _tls() -> ssl.SSLContext:
    return httpx2.create_ssl_context()
