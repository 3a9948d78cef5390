"""An HTML file as Markdown. Nothing that it links to is fetched."""

import re
from collections.abc import Iterator

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString, PreformattedString

from memory.parsing.prose import markdown_table

_UNREAD = {"head", "script", "style", "template", "noscript", "svg", "iframe", "nav", "footer", "select"}
_BLOCKS = re.compile(
    r"p|div|tr|td|th|table|[uod]l|d[td]|summary|section|article|main|header|aside|blockquote|figcaption"
)
_ASKING = ("summary", "dt", "button")  # How lists and folding panels set a question apart.
_INVISIBLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_SPACES = re.compile(r"\s+")
_KEPT = "\0"  # Stands for a space that must outlast the tidying.
_RULE = "\n\n---\n\n"


def html_as_markdown(html: str) -> str:
    page = BeautifulSoup(html.replace(_KEPT, ""), "lxml")
    # A folded answer is hidden too, but a button names it.
    folded = {name for tag in page.select("[aria-controls]") for name in str(tag["aria-controls"]).split()}
    for tag in [*page.select("[hidden]"), *page.find_all(style=_INVISIBLE)]:
        if tag.get("id") not in folded and not tag.has_attr("aria-labelledby"):
            tag.extract()
    return _tidy(_inside(page.main or page)).replace(_KEPT, " ")


def _inside(tag: Tag) -> str:
    return "".join(_parts(tag))


def _parts(tag: Tag) -> Iterator[str]:
    for child in tag.children:
        if isinstance(child, Tag):
            yield "" if child.name in _UNREAD else _written(child)
        elif isinstance(child, NavigableString) and not isinstance(child, PreformattedString):
            yield _SPACES.sub(" ", child)


def _written(tag: Tag) -> str:
    name = tag.name
    if name == "pre":
        return "\n\n" + tag.get_text().strip("\n").replace(" ", _KEPT) + "\n\n"
    # A table that holds headings or other tables only lays the page out.
    if name == "table" and not tag.find(re.compile(r"^(?:table|h[1-6])$")):
        rows = (row.find_all(["td", "th"], recursive=False) for row in tag.find_all("tr"))
        cells = [[_tidy(_inside(cell)) for cell in row] for row in rows]
        if any(len(row) > 1 for row in cells):
            return f"\n\n{markdown_table(cells)}\n\n"
    text = _inside(tag)
    line = " ".join(text.split()).strip("¶# ") if name in _ASKING or re.fullmatch(r"h[1-6]", name) else ""
    if line and name not in _ASKING:
        return f"\n\n{'#' * int(name[1])} {line}\n\n"
    if question := re.fullmatch(r"(.+[?？])\W*", line):  # A plus sign or an arrow may follow it.
        return f"\n\n###### {question[1]}\n\n"
    if name in ("p", "div", "li") and (bold := tag.find(["b", "strong"], recursive=False)):
        asked = " ".join(bold.get_text().split())
        if asked.endswith((*"?？",)) and text.strip().startswith(asked):
            return f"\n\n**{asked}**\n\n{text.strip().removeprefix(asked)}\n\n"
    if name == "a" and (target := str(tag.get("href", ""))).startswith(("http://", "https://")):
        return f"{text} ({target})" if text.strip() and target not in text else text
    if name == "li":
        return text if text.lstrip().startswith(("#", "**")) else f"\n- {text.strip()}"
    if name in ("hr", "details", "dl"):
        return text + _RULE  # It ends an answer.
    if name == "br":
        return "\n"
    return f"\n\n{text}\n\n" if _BLOCKS.fullmatch(name) else text


def _tidy(text: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(" ".join(line.split()) for line in text.split("\n"))).strip()
