"""Searching through the operator's SearXNG."""

import logging
import re
from typing import Any

import httpx2
from pydantic import BaseModel, ValidationError

from agent.tools.errors import ToolError
from agent.web.download import download, in_time

log = logging.getLogger(__name__)

MAX_RESULTS = 8
_REFUSALS = {
    403: "SearXNG refuses JSON: its operator must add json to search.formats in settings.yml.",
    429: "SearXNG's limiter refuses this bot: its operator must let the bot's address pass.",
}


class _Result(BaseModel):
    url: str | None = None
    title: str | None = None
    content: str | None = None


class _Found(BaseModel):
    results: list[_Result]
    answers: list[dict[str, Any] | str] = []
    unresponsive_engines: list[Any] = []


async def search_web(base_url: str, query: str) -> dict[str, Any]:
    # A word that starts with !, : or < is a command to SearXNG; "!!" would redirect to another site.
    words = " ".join(filter(None, (word.lstrip("!:<") for word in query.split())))
    if not words:
        raise ToolError("The query is empty.", code="invalid_arguments")
    url = re.sub(r"(/search)?/*$", "", base_url, count=1) + "/search"
    async with in_time("The search"):
        answer = await download(httpx2.URL(url, params={"q": words, "format": "json"}))
    if answer.status != 200:
        raise _broken(
            _REFUSALS.get(answer.status, f"SearXNG answered HTTP {answer.status}."), answer.status >= 500
        )
    try:
        found = _Found.model_validate_json(answer.body)
    except ValidationError:
        raise _broken("OFFHAND_SEARXNG_URL did not answer as SearXNG does.", False) from None
    results = [
        {"title": (hit.title or "")[:200], "url": hit.url, "snippet": (hit.content or "")[:300]}
        for hit in found.results
        if hit.url
    ]
    answers = [
        str(said)[:500]
        for one in found.answers
        if (said := one if isinstance(one, str) else one.get("answer"))
    ]
    if found.unresponsive_engines and not (results or answers):
        raise _broken("The search engines did not answer, so nothing is known of this query.", True)
    return ({"answers": answers[:3]} if answers else {}) | {"results": results[:MAX_RESULTS]}


def _broken(message: str, retryable: bool) -> ToolError:
    log.warning(message)
    return ToolError(message, code="unavailable", retryable=retryable)
