import json
from urllib.parse import parse_qs, urlsplit

import pytest

from agent.tools.errors import ToolError
from agent.web import web_tools


async def search(site, query="tea"):
    tool = web_tools(f"{site.url}/")[0]
    assert (tool.name, tool.untrusted) == ("web.search", True)
    return await tool.function(None, query=query)


async def test_results_are_short_and_the_query_stays_text(site):
    hits = [{"url": f"https://tea.example/{n}", "title": "Tea", "content": "x" * 999} for n in range(30)]
    site.serve(
        json.dumps({"results": [{"title": "no address"}, *hits], "answers": [{"answer": "42"}]}),
        path="/search",
    )
    found = await search(site, "!! 绿茶 &format=html #1")
    assert (found["answers"], len(found["results"])) == (["42"], 8)
    assert found["results"][0] == {"title": "Tea", "url": "https://tea.example/0", "snippet": "x" * 300}
    assert parse_qs(urlsplit(site.requests[0][0]).query) == {
        "q": ["绿茶 &format=html #1"],
        "format": ["json"],
    }


async def test_no_hits_is_an_answer(site):
    site.serve('{"results": []}', path="/search")
    assert await search(site) == {"results": []}


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ({"status": 403}, "search.formats"),
        ({"status": 429}, "limiter"),
        ({"status": 302, "Location": "/elsewhere"}, "HTTP 302"),
        ({"body": "<html>"}, "OFFHAND_SEARXNG_URL"),
        ({"body": '{"results": [], "unresponsive_engines": [["brave", "timeout"]]}'}, "did not answer"),
    ],
)
async def test_a_failure_is_not_taken_for_no_hits(site, page, cause):
    site.serve(path="/search", **page)
    with pytest.raises(ToolError, match=cause):
        await search(site)
    assert len(site.requests) == 1
