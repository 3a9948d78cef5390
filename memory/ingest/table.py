"""A CSV file: questions and answers, or any table with a header."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from memory.ingest.passage import Passage, Unreadable, passages

Row = tuple[int, list[str]]

_QUESTION = re.compile(r"\W*(q|questions?|faq|query|prompt|问题?|提问|問題)\W*", re.IGNORECASE)
_ANSWER = re.compile(r"\W*(a|answers?|reply|response|答案?|回答|回复)\W*", re.IGNORECASE)
_DECLARED = re.compile(r'\A"?sep=(.)"?\n', re.IGNORECASE)
_FENCE = re.compile(r"\A```\w*$|^```\s*\Z", re.MULTILINE)  # As copied from a chat.


def read_table(text: str) -> Iterator[Passage]:
    rows = read_rows(text)
    header, body = _header(rows)
    question, answer = _column(_QUESTION, header), _column(_ANSWER, header)
    for line, cells in body:
        if cells == header:
            continue
        if any(cells[len(header) :]):
            raise Unreadable(
                f"line {line} has more cells than the header. Put quotes round a cell with a separator in it"
            )
        filled = [(column, cell) for column, cell in enumerate(cells) if cell]
        title = next((cell for column, cell in filled if column == question), "")
        lines = [
            cell if column == answer or not header[column] else f"{header[column]}: {cell}"
            for column, cell in sorted(filled, key=lambda pair: pair[0] != answer)
            if column != question
        ]
        yield from passages(title, lines, f"line {line}")


def read_rows(text: str) -> list[Row]:
    """The rows that hold something, by the separator that makes the most regular table."""
    text = _FENCE.sub("", text)
    declared = _DECLARED.match(text)
    separators = declared[1] if declared else ",;\t|"
    readings = [_read(_DECLARED.sub("\n", text), separator) for separator in separators]
    rows, problem = max(readings, key=lambda reading: _regularity(reading[0]))
    if problem:
        raise Unreadable(problem)
    return rows


def _read(text: str, separator: str) -> tuple[list[Row], str | None]:
    # An open quote swallows the rest of the file, and this last line with it.
    reader = csv.reader(io.StringIO(text + "\n\0"), delimiter=separator, skipinitialspace=True)
    rows: list[Row] = []
    line = 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                rows.append((line, [cell.strip() for cell in cells]))
            line = reader.line_num + 1
    except csv.Error as error:
        return rows, f"line {line} is not valid CSV ({error})"
    line, last = rows.pop()
    return rows, None if last == ["\0"] else f"a quote on line {line} is never closed"


def _regularity(rows: list[Row]) -> tuple[bool, int, int]:
    widths = Counter(len(cells) for _, cells in rows if len(cells) > 1)
    width, count = widths.most_common(1)[0] if widths else (0, 0)
    return any(_names_a_faq(cells) for _, cells in rows[:20]), count, width


def _header(rows: list[Row]) -> tuple[list[str], list[Row]]:
    """Titles above the header are left out."""
    for number, (_, cells) in enumerate(rows[:20]):
        if _names_a_faq(cells):
            return cells, rows[number + 1 :]
    filled = [sum(map(bool, cells)) for _, cells in rows]
    if max(filled, default=0) < 2:
        return [""] * max((len(cells) for _, cells in rows), default=0), rows
    first = next(number for number, count in enumerate(filled) if count > 1)
    cells = rows[first][1]
    # "No." or a form's question can name a column, but then the cells below are of another sort.
    own, below = _sorts(cells), [_sorts(other) for _, other in rows[first + 1 : first + 20]]
    if own and (not below or any(own & other for other in below)):
        return ["question", "answer", *[""] * (len(cells) - 2)], rows[first:]  # An FAQ with no header.
    return cells, rows[first + 1 :]


def _sorts(cells: list[str]) -> set[tuple[int, bool]]:
    """The columns that hold a sentence, and whether it is a question."""
    return {
        (column, cell.endswith((*"?？",)))
        for column, cell in enumerate(cells)
        if cell.endswith((*"?？.。!",)) or len(cell) > 40
    }


def _names_a_faq(cells: list[str]) -> bool:
    return _column(_QUESTION, cells) is not None and _column(_ANSWER, cells) is not None


def _column(name: re.Pattern[str], header: list[str]) -> int | None:
    return next((column for column, cell in enumerate(header) if name.fullmatch(cell)), None)
