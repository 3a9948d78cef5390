import gzip
import itertools
import shutil
import ssl
import subprocess
import time

import pytest

from agent.tools.errors import ToolError
from agent.web import download, web_tools
from agent.web.html_text import html_text


async def read(url, *allowed, **more):
    [tool] = web_tools(None, allowed)
    assert (tool.name, tool.fetches, tool.untrusted) == ("web.read", "url", True)
    return await tool.function(None, **tool.parameters.validate({"url": url, **more}))


async def failure(url, *allowed):
    with pytest.raises(ToolError) as caught:
        await read(url, *allowed)
    return caught.value


@pytest.mark.parametrize(
    "host",
    ["127.0.0.1", "127.1", "2130706433", "0x7f000001", "0177.0.0.1", "[::ffff:127.0.0.1]", "inside.test"],
)
async def test_loopback_is_refused_directly_and_after_a_redirect(make_site, host):
    inside, outside = make_site(), make_site()
    inside.serve("secret")
    target = f"http://{host}:{inside.server_port}/"
    outside.serve(status=302, Location=target)
    assert (await failure(target)).code == "refused"
    assert (await failure(outside.url, outside.host)).code == "refused"
    assert (inside.connections, outside.connections) == (0, 1)


@pytest.mark.parametrize("form", ["ftp://{}/", "gopher://{}", "http://me:pw@{}/", "http:///", "data:,{}", ""])
async def test_only_plain_web_addresses(site, form):
    assert (await failure(form.format(site.host), site.host)).code == "refused"
    assert site.connections == 0


async def test_a_name_is_resolved_once_and_proxies_are_ignored(make_site, lookups, monkeypatch):
    site, proxy = make_site(), make_site()
    for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY", "no_proxy", "NO_PROXY"):
        monkeypatch.setenv(name, "" if name.lower() == "no_proxy" else proxy.url)
    site.serve("hello")
    host = f"wiki.test:{site.server_port}"
    assert (await read(f"http://{host}/", host))["text"] == "hello"
    assert (lookups, site.requests[0][1]["Host"], proxy.connections) == (["wiki.test"], host, 0)


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
async def test_the_certificate_is_checked_against_the_name(make_site, tmp_path, monkeypatch):
    options = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key -out cert -subj /CN=t"
    )
    command = ["openssl", *options.split(), "-addext", "subjectAltName=DNS:wiki.test"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    monkeypatch.setattr(download, "_tls", lambda: ssl.create_default_context(cafile=tmp_path / "cert"))
    site = make_site(tls=tls)
    site.serve("hello")
    right, wrong = (f"{name}.test:{site.server_port}" for name in ("wiki", "other"))
    assert (await read(right, right))["text"] == "hello"
    assert "certificate" in (await failure(wrong, wrong)).message


async def test_redirects_are_followed_but_not_for_ever(site):
    site.serve(status=301, Location="/new")
    site.serve("moved", path="/new")
    site.serve(path="/loop", status=302, Location="/loop")
    assert await read(site.url, site.host) == {"url": f"{site.url}/new", "title": "", "text": "moved"}
    assert "redirects" in (await failure(f"{site.url}/loop", site.host)).message


@pytest.mark.parametrize("packed", [False, True])
async def test_size_is_capped(site, packed):
    if packed:
        site.serve(gzip.compress(b"a" * 20_000_000, 1), kind="text/plain", Content_Encoding="gzip")
    else:
        site.serve(itertools.repeat(b"a" * 65536), kind="text/plain")
    page = await read(site.url, site.host)
    assert page["length"] == download.MAX_BYTES and page["cut"]


async def test_a_dripping_page_meets_the_deadline(site, monkeypatch):
    monkeypatch.setattr(download, "MAX_SECONDS", 0.3)
    site.serve(time.sleep(0.02) or "a" for _ in itertools.count())
    assert (await failure(site.url, site.host)).code == "timeout"


async def test_a_long_page_is_read_in_parts(site):
    site.serve(text := " ".join(map(str, range(2000))), kind="text/plain")
    first = await read(site.url, site.host)
    second = await read(site.url, site.host, start=first["next_start"])
    assert first["text"] + second["text"] == text and "next_start" not in second


@pytest.mark.parametrize(
    ("text", "encoding", "kind", "head"),
    [
        ("“café”", "cp1252", "text/html; charset=ISO-8859-1", ""),
        ("The “café” opens at nine, and it’s closed on Sundays.", "cp1252", "text/html", ""),
        ("退货需要在七天内申请。", "gbk", "text/html", ""),
        ("możliwy w ciągu", "iso8859-2", "text/html", "<meta charset=iso-8859-2>"),
        ("“café”", "utf-8", "text/html; charset=zlib", ""),
        ("“café”", "utf-16", "text/html; charset=utf-8", ""),
        (
            "朱镕基",
            "gbk",
            "text/html",
            '<meta http-equiv="Content-Type" content="text/html; charset=gb2312">',
        ),
        ("привет", "koi8-r", 'text/html; charset="KOI8-R"', '<meta charset="utf-8">'),
    ],
)
async def test_charsets(site, text, encoding, kind, head):
    site.serve(f"{head}<p>{text}".encode(encoding), kind=kind)
    assert (await read(site.url, site.host))["text"] == text


@pytest.mark.parametrize(
    ("page", "code", "retryable"),
    [
        ({"status": 404}, "not_found", False),
        ({"status": 503}, "unavailable", True),
        ({"body": b"%PDF-1.7", "kind": "application/pdf"}, "unreadable", False),
        ({"body": "<script>draw()</script>"}, "unreadable", False),
        ({"body": "not gzip", "Content_Encoding": "gzip"}, "unavailable", True),
    ],
)
async def test_pages_that_cannot_be_read(site, page, code, retryable):
    site.serve(**page)
    error = await failure(site.url, site.host)
    assert (error.code, error.retryable) == (code, retryable)


PAGE = """<!doctype html><title>Tea &amp; cake</title><style>p {color: red}</style>
<nav><a href="/">Home</a></nav>Cookies?<main><h1>Menu</h1><!-- <p>old</p> -->
<p class="a>b">Green <b>tea</b>,
 1 < 2. <a href="more?a=1&amp;b=2">More</a><script>if (a<b) write("<p>no")</script>
<div hidden><div>no</div>no</div><svg/><ul><li>one<li>two</ul>
<table><tr><th>Tea<th>Price<tr><td>Sencha<td>3</table><pre>if x:
    y()</pre></main><footer>Legal</footer>"""


def test_html_becomes_readable_text():
    text = "# Menu\nGreen tea, 1 < 2. More\n- one\n- two\nTea | Price\nSencha | 3\nif x:\n    y()"
    assert html_text(PAGE) == ("Tea & cake", text)
    assert "More (https://tea.example/more?a=1&b=2)" in html_text(PAGE, "https://tea.example/")[1]


@pytest.mark.parametrize("piece", ["<div>", "<a ", '<a b="', "<!--", "<![", "<script>", "&#" + "9" * 5000])
def test_broken_markup_keeps_the_text_before_it(piece):
    assert html_text("<p>start</p>" + piece * (200_000 // len(piece)))[1] == "start"
