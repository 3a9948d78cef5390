"""Plain text and Markdown, cut at headings and questions."""

import re
from collections.abc import Iterator

from memory.ingest.passage import Passage, passages

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:[ -].*\n)*)+---\n")
_UNDERLINED = re.compile(r"^(\S.*)\n(?:(=){3,}|-{3,}) *$", re.MULTILINE)
_HEADING = re.compile(r" {0,3}(#{1,6})\s+(.*?)(?:\s#+)?")
_QUESTION = re.compile(r"\W*(?:Q\d*|Question|问题?)\s*[:：.].+|.{1,200}[?？][*_]*", re.IGNORECASE)
_FENCE = re.compile(r"\s*(```|~~~)")
QUESTION_LEVEL = 7


def read_prose(text: str, place: str | None = None) -> Iterator[Passage]:
    for titles, lines in _sections(text):
        paragraphs = [one.strip("\n") for one in re.split(r"\n{2,}", "\n".join(lines)) if one.strip()]
        if paragraphs:
            yield from passages(" > ".join(titles[-2:]), paragraphs, place)
        elif titles:
            yield from passages("", titles[-1:], place)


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
    starts_afresh = not previous or previous.endswith((*".!。！",)) or line.startswith(("Q:", "问"))
    answer = line.lstrip("*_ ").startswith(("A:", "答"))
    if starts_afresh and not answer and _QUESTION.fullmatch(line):
        return QUESTION_LEVEL, line.strip("*_ ")
    return None
