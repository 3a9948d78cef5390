"""The readable text of an HTML page.

It is read in one linear pass. A tree builder can be kept busy for minutes by a page nested deeply enough.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from html import unescape
from urllib.parse import urljoin

_TOKEN = re.compile(
    r"""<!--.*?(?:-->|\Z)|<[!?][^>]*+>?|<(/?)([a-zA-Z][^\s/>]*+)((?:[^>=]++|=\s*+(?:"[^"]*+"?|'[^']*+'?)?)*+)>?""",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""([^\s=/]++)(?:\s*+=\s*+("[^"]*+"?|'[^']*+'?|\S*+))?""")
_RAW = {name: re.compile(f"</{name}", re.IGNORECASE) for name in ("script", "style", "textarea", "title")}
_UNREAD = {"script", "style", "textarea", "template", "noscript", "svg", "iframe", "nav", "footer", "select"}
_BOXES = {"div", "span", "section", "aside", "ul", "dialog"}  # Their end tags cannot be left out.
_BLOCK = re.compile(
    r"p|div|br|hr|tr|table|[uod]l|d[td]|section|article|main|header|aside|blockquote|pre|figcaption"
)
_STARTS = {"li": "\n- ", "td": " | ", "th": " | "} | {f"h{n}": f"\n{'#' * n} " for n in range(1, 7)}
_LONGEST_LINK = 300
_INDENT = "\0"  # Stands for a space that must outlast the tidying.


def html_text(html: str, base: str | None = None) -> tuple[str, str]:
    """The title and the text. Given the page's address as `base`, links are followed by their targets."""
    page = _Page(base)
    for kind, value, attributes in _tokens(html.replace(_INDENT, "")):
        page.add(kind, value, attributes)
    return " ".join(page.title.split())[:300], _tidy(page.main) or _tidy(page.parts)


def _tokens(html: str) -> Iterator[tuple[str, str, str]]:
    position = 0
    while token := _TOKEN.search(html, position):
        yield "text", html[position : token.start()], ""
        position = token.end()
        if name := (token[2] or "").lower():
            yield "end" if token[1] else "start", name, token[3]
        if name in _RAW and not token[1] and not token[3].endswith("/"):
            end = closing.start() if (closing := _RAW[name].search(html, position)) else len(html)
            yield name, html[position:end], ""
            position = end
    yield "text", html[position:], ""


class _Page:
    def __init__(self, base: str | None) -> None:
        self.title = ""
        self.parts: list[str] = []
        self.main: list[str] = []
        self._base = base if base and len(base) <= 2_000 else None
        self._inside = {"main": False, "pre": False}
        self._skipping, self._depth = "", 0
        self._link = ""

    def add(self, kind: str, value: str, attributes: str) -> None:
        if self._depth:
            if kind in ("start", "end") and value == self._skipping:
                self._depth += 1 if kind == "start" else -1
        elif kind == "title":
            self.title = self.title or _unescape(value)
        elif kind == "text":
            text = _unescape(value)
            self._write(text.replace(" ", _INDENT) if self._inside["pre"] else re.sub(r"\s+", " ", text))
        elif kind == "start":
            self._start(value, attributes)
        elif kind == "end":
            self._end(value)

    def _start(self, name: str, attributes: str) -> None:
        hidden = name in _BOXES and "hidden" in attributes and "hidden" in _attributes(attributes)
        if (hidden or name in _UNREAD) and not attributes.endswith("/"):
            self._skipping, self._depth = name, 1
            return
        if name in self._inside:
            self._inside[name] = True
        if name == "a" and self._base and (target := _attributes(attributes).get("href", "#"))[:1] != "#":
            with suppress(ValueError):
                link = urljoin(self._base, _unescape(target))
                self._link = link if len(link) <= _LONGEST_LINK else ""
        self._write(_STARTS.get(name) or ("\n" if _BLOCK.fullmatch(name) else ""))

    def _end(self, name: str) -> None:
        if name in self._inside:
            self._inside[name] = False
        if name == "a":
            self._write(f" ({self._link})" if self._link.startswith(("http://", "https://")) else "")
            self._link = ""
        elif _BLOCK.fullmatch(name) or _STARTS.get(name, "").startswith("\n"):
            self._write("\n")

    def _write(self, text: str) -> None:
        self.parts.append(text)
        if self._inside["main"]:
            self.main.append(text)


def _attributes(text: str) -> dict[str, str]:
    return {name.lower(): value.strip("\"'") for name, value in _ATTRIBUTE.findall(text)}


def _unescape(text: str) -> str:
    return unescape(re.sub(r"&#\d{9,}", "", text))  # Python refuses to read a number of thousands of digits.


def _tidy(parts: list[str]) -> str:
    lines = (" ".join(line.split()).removeprefix("| ") for line in "".join(parts).split("\n"))
    return "\n".join(line.replace(_INDENT, " ") for line in lines if line not in ("", "-", "|"))
