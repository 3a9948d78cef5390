"""Reading a page, a part at a time."""

import asyncio
import codecs
import re
from collections.abc import Collection
from typing import Any

import webencodings

from agent.tools.errors import ToolError
from agent.web.download import MAX_BYTES, Download
from agent.web.fetch import fetch
from agent.web.html_text import html_text

PART = 6_000  # Characters, so that a part reaches the model whole.
_TEXT = re.compile(r"text/.*|application/(.*\+)?(json|xml|javascript|yaml)|")
_DECLARED = re.compile(
    rb"""<(?:meta[^>]*?charset|\?xml[^>]*?encoding)\s*=\s*["']?\s*([\w-]+)""", re.IGNORECASE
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
    """As a browser does: a byte order mark, then the header, then the page's own word, then a guess."""
    sent = re.search(r"""charset\s*=\s*["']?([\w-]+)""", parameters)
    declared = _DECLARED.search(body[:4096])
    encoding = sent and webencodings.lookup(sent[1])
    if not encoding and declared and not declared[1].lower().startswith(b"utf-16"):
        encoding = webencodings.lookup(declared[1].decode())
    if encoding and encoding.name == "gbk":  # Pages labelled GB2312 or GBK use all of its superset.
        encoding = webencodings.lookup("gb18030")
    return str(webencodings.decode(body, encoding or _guess(body))[0])


def _guess(body: bytes) -> str:
    try:
        codecs.getincrementaldecoder("utf-8")().decode(body)  # A body that was cut may end mid-character.
    except UnicodeDecodeError:
        return "windows-1252"
    return "utf-8"
