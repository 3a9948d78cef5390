"""A model's Markdown as Telegram's formatting. What is not plainly markup is shown as written."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node
from rich.cells import cell_len

from bot.channels.telegram.styled import Span, Styled, sendable

_STYLES = {"strong": "bold", "em": "italic", "s": "strikethrough"}
_ESCAPED = set("*_`[]|~#>$")  # Any other backslash is more likely a path's or a formula's.
_WEB = re.compile(r"https?://[\w-]+(\.[\w-]+)+(:\d{1,5})?([/?#]\S*)?")
_OPERAND = re.compile(r"[A-Za-z0-9)/]")


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


# HTML is off, so `List<int>` is text. So are `&amp;`, footnotes, and lines that are merely indented.
_parser = _Parser("commonmark", {"html": False}).enable(["table", "strikethrough"])
_parser.disable(["entity", "reference", "code", "lheading", "text_join"])


def from_markdown(source: str) -> Styled:
    source, page = sendable(source), _Page()
    try:
        page.blocks(Node(_parser.parse(source)), "\n\n")
    except RecursionError:
        return Styled(source)
    shown = page.text + "".join(detail for span in page.spans for detail in span.details.values())
    # Markdown's own rules drop some text, such as a table's surplus cells.
    if Counter(filter(str.isalnum, source)) - Counter(shown) or not page.text.strip():
        return Styled(source)
    return Styled(page.text, tuple(page.spans))


class _Page:
    def __init__(self, styled: bool = True) -> None:
        self.text = ""
        self.spans: list[Span] = []
        self._styled = styled
        self._open: list[str] = []
        self._indent = ""

    def blocks(self, parent: Node, gap: str) -> None:
        for place, node in enumerate(parent.children):
            self.text += gap + self._indent if place else ""
            self._block(node)

    def inline(self, parent: Node) -> None:
        for node in parent.children:
            match node.type:
                case "softbreak" | "hardbreak":
                    self.text += "\n" + self._indent
                case "text_special":
                    self.text += node.content if node.content in _ESCAPED else node.markup
                case "code_inline":
                    with self._span("code"):
                        self.text += node.content
                case "link" | "image":
                    self._link(node)
                case "strong" | "em" | "s":
                    self._emphasis(node)
                case "inline":
                    self.inline(node)
                case _:
                    self.text += node.content

    def _block(self, node: Node) -> None:
        match node.type:
            case "fence":
                with self._span("pre", **({"language": node.info.strip()} if node.info.strip() else {})):
                    self.text += node.content.rstrip("\n")
            case "table":
                with self._span("pre"):
                    self.text += _table(node)
            case "blockquote":
                with self._span("blockquote"):
                    self.blocks(node, "\n\n")
            case "bullet_list" | "ordered_list":
                self.blocks(node, "\n")
            case "list_item":
                self.text += f"{node.info}{node.markup} " if node.info else "• "
                outer, self._indent = self._indent, self._indent + "    "
                self.blocks(node, "\n")
                self._indent = outer
            case "hr":
                self.text += "———"
            case "heading":
                with self._span("bold"):
                    self.inline(node)
            case _:
                self.inline(node)

    def _emphasis(self, node: Node) -> None:
        inner = "".join(part.content for part in node.walk() if part.type == "text")
        # 2*3*4, src/*/*.py and __init__.
        if _OPERAND.match(self.text[-1:]) or (node.markup == "__" and inner.isidentifier()):
            self.text += node.markup
            self.inline(node)
            self.text += node.markup
        else:
            with self._span(_STYLES[node.type]):
                self.inline(node)

    def _link(self, node: Node) -> None:
        url, start = str(node.attrs.get("href") or node.attrs.get("src") or ""), len(self.text)
        if self._styled and _WEB.fullmatch(url) and "text_link" not in self._open:
            with self._span("text_link", url=url):
                self.inline(node)
                self.text += "" if self.text[start:].strip() else url
        elif node.markup == "autolink":
            self.text += f"<{url}>"
        else:  # As in handlers[kind](job).
            self.text += "![" if node.type == "image" else "["
            self.inline(node)
            self.text += f"]({url})"
        self.text += f' "{title}"' if (title := node.attrs.get("title")) else ""

    @contextmanager
    def _span(self, kind: str, **details: str) -> Iterator[None]:
        # Telegram nests neither a style within itself, nor code within a link.
        wanted = kind not in self._open and not (kind == "code" and "text_link" in self._open)
        start = len(self.text)
        self._open.append(kind)
        yield
        self._open.pop()
        if wanted and self.text[start:].strip():
            self.spans.append(Span(kind, start, len(self.text), details))


def _table(table: Node) -> str:
    """Columns lined up for a fixed-width font."""
    rows = [[_cell(cell) for cell in row.children] for part in table.children for row in part.children]
    widths = [min(max(map(cell_len, column)), 40) for column in zip(*rows, strict=True)]
    lines = [
        " | ".join(text + " " * (width - cell_len(text)) for text, width in zip(row, widths, strict=True))
        for row in rows
    ]
    lines.insert(1, "-+-".join("-" * width for width in widths))
    return "\n".join(line.rstrip() for line in lines)


def _cell(cell: Node) -> str:
    page = _Page(styled=False)
    page.inline(cell)
    return page.text
