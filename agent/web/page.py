"""Reading a page, a part at a time."""

import asyncio
import re
from collections.abc import Collection
from typing import Any

from chardet.registry import lookup_encoding

from agent.tools.errors import ToolError
from agent.web.download import MAX_BYTES, Download
from agent.web.fetch import fetch
from agent.web.html_text import html_text
from memory.decoding import encoding_of

PART = 6_000  # Characters, so that a part reaches the model whole.
_TEXT = re.compile(r"text/.*|application/(.*\+)?(json|xml|javascript|yaml)|")
_DECLARED = re.compile(
    r"""(?:(?:\A[^\n]*?|<meta[^<>]*?)charset|<\?xml[^<>]*?encoding)\s*=\s*["']?\s*([\w-]+)""", re.IGNORECASE
)


async def read_page(
    address: str, allowed: Collection[tuple[str, int]], start: int, links: bool
) -> dict[str, Any]:
    url, page = await fetch(address, allowed)
    if not 200 <= page.status < 300:
        code = "not_found" if page.status in (404, 410) else "unavailable"
        passing = page.status == 429 or page.status >= 500
        raise ToolError(f"The page answered HTTP {page.status}.", code=code, retryable=passing)
    title, text = await asyncio.to_thread(_readable, page, str(url) if links else None)
    if not text:
        raise ToolError("The page has no text; it may need JavaScript.", code="unreadable")
    if start >= len(text):
        raise ToolError(f"The page has only {len(text)} characters.", code="invalid_arguments")
    result: dict[str, Any] = {"url": str(url), "title": title}
    if start + PART < len(text):
        result |= {"next_start": start + PART, "length": len(text)}
    if page.cut:
        result["cut"] = f"only the first {MAX_BYTES} bytes were fetched"
    return result | {"text": text[start : start + PART]}


def _readable(page: Download, base: str | None) -> tuple[str, str]:
    kind, _, parameters = page.headers.get("content-type", "").lower().partition(";")
    kind = kind.strip()
    if not _TEXT.fullmatch(kind) or "\0" in (text := _decode(page.body, parameters))[:500]:
        raise ToolError(f"This is not a page of text ({kind[:80] or 'no type given'}).", code="unreadable")
    if "html" in kind or (not kind and text.lstrip().startswith("<")):
        return html_text(text, base)
    return "", text.strip()


def _decode(body: bytes, parameters: str) -> str:
    """The header's word for the encoding comes first, and then the page's own."""
    labels = _DECLARED.findall(f"{parameters}\n{body[:4096].decode('latin-1')}")
    declared = next(filter(None, map(lookup_encoding, labels)), None)
    # On the web these two labels mean Windows-1252, as the WHATWG Encoding Standard says.
    encoding = encoding_of(body, "cp1252" if declared in ("iso8859-1", "ascii") else declared)
    return body.decode(encoding, "replace").lstrip("\ufeff")  # A body that was cut may end mid-character.
