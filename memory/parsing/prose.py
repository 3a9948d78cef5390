"""Plain text and Markdown, cut at headings and questions."""

import re
from collections.abc import Iterable, Iterator, Sequence

from languages import rule
from memory.parsing.passage import LONGEST, Piece, passages
from memory.parsing.questions import FENCE, QUESTION_LEVEL, Section, label, pairs_in
from memory.parsing.rows import holds_a_faq, sheet_pieces
from memory.parsing.table import Row

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:[ -].*\n)*)+---\n")
_UNDERLINED = re.compile(r"^(\S.*)\n(?:(=){3,}|-{3,}) *$", re.MULTILINE)
_HEADING = re.compile(r" {0,3}(#{1,6})\s+(.*?)(?:\s#+)?")
_QUESTION = re.compile(r".{1,200}[?？][*_]*")
_COMMENT = re.compile(r"(```.*?```|`[^`\n]*`)|<!--(?:(?!<!--).)*?-->", re.DOTALL)  # But not in code.
_CODE = re.compile(r"(^```.*?^```)", re.DOTALL | re.MULTILINE)
_TABLE_HEAD = re.compile(r"(?=.*\|).*\n[ :|]*-[ :|-]*\n")
_BOLD_QUESTION = re.compile(r"^(?:[-*] |\d+\. )?(\*\*[^*\n]{1,200}[?？]\*\*)(?:[ :]+(?=\S)|$)", re.MULTILINE)
_UNWRAPPED = 50  # A line that is shorter than this was ended by its writer.


def read_prose(pages: Iterable[tuple[str, str | None]]) -> Iterator[Piece]:
    """`pages` are texts with their places. An answer may run from one to the next."""
    sections = []
    for text, place in pages:
        for titles, lines in _sections(_COMMENT.sub(r"\1", text)):
            paragraphs = [one.strip("\n") for one in re.split(r"\n{2,}", "\n".join(lines)) if one.strip()]
            tables = {paragraph: rows for paragraph in paragraphs if (rows := _faq_rows(paragraph))}
            for rows in tables.values():
                yield from sheet_pieces(iter(rows), None)
            paragraphs = [one for one in paragraphs if one not in tables and one != "---"]
            parts = (part for paragraph in paragraphs for part in _with_table_heads(paragraph))
            above, texts = [one.strip("*_ ") for one in titles.values()], []
            title = " > ".join(above[-2:]) if paragraphs else ""
            for passage in passages(title, parts if paragraphs else above[-1:], place):
                texts.append(passage.text)
                yield passage
            sections.append(Section(titles, [] if tables else lines, texts, place))
    yield from pairs_in(sections)


def markdown_table(rows: Iterable[Sequence[str]]) -> str:
    escaped = ([cell.strip().replace("|", r"\|").replace("\n", "<br>") for cell in row] for row in rows)
    lines = [f"| {' | '.join(row)} |" for row in escaped if any(row)]
    return "\n".join([*lines[:1], "|---|", *lines[1:]]) if lines else ""


def _faq_rows(paragraph: str) -> list[Row] | None:
    """The rows of a table, if it is one of questions and answers."""
    if not _TABLE_HEAD.match(paragraph):
        return None
    head, _, *body = paragraph.split("\n")
    split = (re.split(r"(?<!\\)\|", line.strip().removeprefix("|")) for line in (head, *body))
    cells = ([re.sub(r"<br ?/?>", "\n", cell.strip()).replace(r"\|", "|") for cell in row] for row in split)
    rows = [Row(line, row) for line, row in enumerate(cells, 1) if any(row)]
    return rows if holds_a_faq(rows) else None


def _with_table_heads(paragraph: str) -> Iterator[str]:
    """Each part of a long table repeats its head, without which the figures mean nothing."""
    head = found[0] if (found := _TABLE_HEAD.match(paragraph)) else ""
    if not 0 < len(head.encode()) < LONGEST / 2:
        yield paragraph
        return
    part = head
    for row in paragraph.removeprefix(head).split("\n"):
        if part != head and len((part + row).encode()) >= LONGEST:
            yield part.rstrip()
            part = head
        part += row + "\n"
    yield part.rstrip()


def _sections(text: str) -> Iterator[tuple[dict[int, str], list[str]]]:
    titles: dict[int, str] = {}
    lines: list[str] = []
    fenced = False
    parts = _CODE.split(_FRONT_MATTER.sub("", text))
    parts[::2] = map(_one_line_each, parts[::2])
    for line in map(str.rstrip, "".join(parts).split("\n")):
        fenced ^= bool(FENCE.match(line))
        heading = None if fenced else _heading(line, lines[-1] if lines else "")
        if heading is None:
            lines.append(line)
            continue
        # A title that heads only other titles is carried by them. Any other would be lost.
        if any(lines) or (titles and heading[0] <= max(titles)):
            yield titles, lines
        titles = {level: title for level, title in titles.items() if level < heading[0]} | dict([heading])
        lines = []
    yield titles, lines


def _one_line_each(text: str) -> str:
    """An underlined heading gets its marks, and a question in bold a line of its own."""
    text = _UNDERLINED.sub(lambda found: f"{'#' if found[2] else '##'} {found[1]}", text)
    return _BOLD_QUESTION.sub(r"\1\n", text)


def _heading(line: str, previous: str) -> tuple[int, str] | None:
    if found := _HEADING.fullmatch(line):
        return len(found[1]), found[2]
    labelled = (found := label().match(line)) is not None and found.end() < len(line)
    ended = previous.endswith((*".!。！",)) or (
        len(previous.encode()) < _UNWRAPPED and not line[:1].islower()
    )
    starts_afresh = not previous or ended or labelled or rule("question_start").match(line)
    if not starts_afresh or rule("answer_start").match(line.lstrip("*_ ")) or line.startswith("|"):
        return None
    return (QUESTION_LEVEL, line.strip()) if labelled or _QUESTION.fullmatch(line) else None
