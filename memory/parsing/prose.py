"""Plain text and Markdown, cut at headings and questions."""

import re
from collections.abc import Iterator

from languages import rule
from memory.parsing.passage import LONGEST, Passage, passages

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:[ -].*\n)*)+---\n")
_UNDERLINED = re.compile(r"^(\S.*)\n(?:(=){3,}|-{3,}) *$", re.MULTILINE)
_HEADING = re.compile(r" {0,3}(#{1,6})\s+(.*?)(?:\s#+)?")
_QUESTION = re.compile(r".{1,200}[?？][*_]*")
_FENCE = re.compile(r"\s*(```|~~~)")
_COMMENT = re.compile(r"(```.*?```|`[^`\n]*`)|<!--(?:(?!<!--).)*?-->", re.DOTALL)  # But not in code.
_TABLE_HEAD = re.compile(r"(?=.*\|).*\n[ :|]*-[ :|-]*\n")
QUESTION_LEVEL = 7


def read_prose(text: str, place: str | None = None) -> Iterator[Passage]:
    for titles, lines in _sections(_COMMENT.sub(r"\1", text)):
        paragraphs = [one.strip("\n") for one in re.split(r"\n{2,}", "\n".join(lines)) if one.strip()]
        if paragraphs:
            parts = (part for paragraph in paragraphs for part in _with_table_heads(paragraph))
            yield from passages(" > ".join(titles[-2:]), parts, place)
        elif titles:
            yield from passages("", titles[-1:], place)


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


def _sections(text: str) -> Iterator[tuple[list[str], list[str]]]:
    titles: dict[int, str] = {}
    lines: list[str] = []
    fenced = False
    text = _UNDERLINED.sub(
        lambda found: f"{'#' if found[2] else '##'} {found[1]}", _FRONT_MATTER.sub("", text)
    )
    for line in map(str.rstrip, text.split("\n")):
        fenced ^= bool(_FENCE.match(line))
        heading = None if fenced else _heading(line, lines[-1] if lines else "")
        if heading is None:
            lines.append(line)
            continue
        # A title that heads only other titles is carried by them. Any other would be lost.
        if any(lines) or (titles and heading[0] <= max(titles)):
            yield list(titles.values()), lines
        titles = {level: title for level, title in titles.items() if level < heading[0]} | dict([heading])
        lines = []
    yield list(titles.values()), lines


def _heading(line: str, previous: str) -> tuple[int, str] | None:
    if found := _HEADING.fullmatch(line):
        return len(found[1]), found[2]
    starts_afresh = not previous or previous.endswith((*".!。！",)) or rule("question_start").match(line)
    if not starts_afresh or rule("answer_start").match(line.lstrip("*_ ")):
        return None
    labelled = re.fullmatch(rf"\W*(?:{rule('question_label').pattern})\s*[:：.].+", line, re.IGNORECASE)
    return (QUESTION_LEVEL, line.strip("*_ ")) if labelled or _QUESTION.fullmatch(line) else None
