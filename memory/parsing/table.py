"""A table's header and rows, however it was saved. It is read a row at a time."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from languages import rule
from memory.parsing.passage import Unreadable

SAMPLE_ROWS = 100  # The separator and the header are chosen from these.
MOST_TITLES = 20
MOST_COLUMNS = 16_384  # As in Excel.

_DECLARED = re.compile(r'\A"?sep=(.)"?\n', re.IGNORECASE)
_FENCE = re.compile(r"\A```\w*$|^```\s*\Z", re.MULTILINE)  # As copied from a chat.
FIGURE = re.compile(r"(?!(?:19|20)\d\d$)\W*\d[\W\d]*")  # A year alone may name a column.
_DATE = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)|\d\d?[./]\d\d?[./]\d\d")


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def width(self) -> int:
        """Spreadsheets pad every row, so this counts up to the last cell that holds something."""
        return max(column for column, cell in enumerate(self.cells, 1) if cell)


def read_table(text: str, expected: Callable[[list[str]], bool]) -> tuple[list[str], Iterator[Row]]:
    """The header and the rows under it. `expected` recognises a header by the names of its columns."""
    rows = csv_rows(text, expected)
    header, start = find_header(sample := list(islice(rows, SAMPLE_ROWS)), expected)
    return header, rows_under(header, chain(sample[start:], rows))


def csv_rows(text: str, expected: Callable[[list[str]], bool]) -> Iterator[Row]:
    text = _FENCE.sub("", text)
    separators = declared[1] if (declared := _DECLARED.match(text)) else ",;\t|"
    text = _DECLARED.sub("\n", text)
    return _rows(text, max(separators, key=lambda separator: _regularity(text, separator, expected)))


def find_header(sample: list[Row], expected: Callable[[list[str]], bool]) -> tuple[list[str], int]:
    named = next((place for place, row in enumerate(sample) if expected(row.cells)), None)
    return _header(sample) if named is None else (sample[named].cells, named + 1)


def column_of(name: str, header: list[str]) -> int | None:
    """The first column that the rule of this name fits."""
    named = re.compile(rf"\W*(?:{rule(name).pattern})\W*", re.IGNORECASE)
    return next((column for column, cell in enumerate(header) if named.fullmatch(cell)), None)


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Those that hold something. Lines end in a NUL line, which an unclosed quote swallows."""
    reader = csv.reader(chain(io.StringIO(text), "\0"), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells == ["\0"]:
                return
            if cells and cells[-1].endswith("\0"):
                raise Unreadable(f"a quote on line {line} is never closed")
            if len(cells) > MOST_COLUMNS:
                raise Unreadable(f"line {line} has more than {MOST_COLUMNS:,} cells")
            if any(cells := [cell.strip() for cell in cells]):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise Unreadable(f"line {line} is not valid CSV ({error}). Look for an unclosed quote") from None


def rows_under(header: list[str], rows: Iterator[Row], ragged: bool = False) -> Iterator[Row]:
    for row in rows:
        if not ragged and any(header) and row.width > len(header):
            raise Unreadable(
                f"line {row.line} has more cells than the header. Quote a cell that holds a separator"
            )
        header += [""] * (row.width - len(header))  # A table with no header is as wide as its widest row.
        if row.cells != header:  # A printed report repeats it on every page.
            yield row


def _regularity(text: str, separator: str, expected: Callable[[list[str]], bool]) -> tuple[bool, int, int]:
    """The right separator gives most rows the same number of cells, and splits every row below the titles."""
    rows: list[Row] = []
    with suppress(Unreadable):
        rows.extend(islice(_rows(text, separator), SAMPLE_ROWS))
    split = [place for place, row in enumerate(rows) if len(row.cells) > 1]
    if not split:
        return False, -SAMPLE_ROWS, 0
    ((width, count),) = Counter(len(rows[place].cells) for place in split).most_common(1)
    unsplit = len(rows) - split[0] - len(split)
    return any(expected(row.cells) for row in rows), 2 * count - unsplit, width


def _header(rows: list[Row]) -> tuple[list[str], int]:
    """The names of the columns, and where the data start. Titles above the header are left out."""
    first = next((place for place, row in enumerate(rows) if not _is_plainly_a_title(row)), len(rows))
    split = [len(row.cells) > 1 for row in rows[first + 1 :]]
    # A list in one column, with a comma in some of its rows, has neither titles nor a header.
    if not rows or (first and (first > max(5, len(split)) or not mostly(split))):
        return [], 0
    for place in range(min(first + MOST_TITLES, len(rows) - 2), first, -1):
        if all(_is_title_of(rows[place:], row) for row in rows[first:place]):
            first = place
            break
    if first and _heads_a_series(rows[first - 1], rows[first]):
        first -= 1
    cells = rows[first].cells
    # "No." or a form's question can name a column, but then the cells below are of another sort.
    own, below = _sentences(cells), [_sentences(row.cells) for row in rows[first + 1 : first + 20]]
    if own and (not below or any(own & other for other in below)):
        return ["question", "answer", *[""] * (len(cells) - 2)], first  # An FAQ with no header.
    if units := _units(rows[first + 1 :]):
        named = zip_longest(cells, units, fillvalue="")
        return [f"{name} ({unit})" if unit else name for name, unit in named], first + 2
    return cells, first + 1


def _units(rows: list[Row]) -> list[str]:
    """The first row, if it only gives the units of columns of figures, as `,,$,kg` does."""
    if len(rows) < 3 or rows[0].width == 1:  # A first cell alone heads a section.
        return []
    given = [(column, cell) for column, cell in enumerate(rows[0].cells) if cell]
    fits = all(
        len(cell) <= 8 and not re.match(r"\W*\d", cell) and holds_figures(rows[1:], column)
        for column, cell in given
    )
    return rows[0].cells if fits else []


def holds_figures(rows: list[Row], column: int) -> bool:
    return mostly([bool(FIGURE.fullmatch("".join(row.cells[column : column + 1]))) for row in rows])


def _is_plainly_a_title(row: Row) -> bool:
    """One cell alone, or a label with its value, as in `Exported:,2026-03-01`."""
    labels = [cell.endswith((":", "：")) for cell in row.filled]
    return len(labels) < 2 or (labels[0] and not all(labels))


def _heads_a_series(row: Row, below: Row) -> bool:
    """`,Price` above `Tea,2` looks like a title, but is a header whose first column has no name."""
    return not row.cells[0] and row.width == below.width == 2 and bool(FIGURE.fullmatch(below.cells[1]))


def _is_title_of(table: list[Row], row: Row) -> bool:
    """Whether `row` only captions the table, as `Price list;March 2026` does `Product;Size;Price`."""
    header, *body = table
    if _is_plainly_a_title(row):
        return True
    if any(map(FIGURE.fullmatch, header.filled)) or _is_plainly_a_title(header):
        return False
    if mostly([other.width > row.width for other in body]) and header.width > row.width:
        return True
    # Data such as `Delivery,free` or `Hall,closed,closed` mix cases or repeat themselves. Names seldom do.
    names = header.filled
    uneven = len(set(names)) < len(names) or len({name.islower() for name in names}) > 1
    if uneven and header.width == row.width and header.line == row.line + 1:
        return False
    # It is as wide as the table, so it could be the header. One sign against that is not enough.
    signs = [
        any(map(_DATE.search, row.filled)),
        header.line - row.line > body[0].line - header.line,  # An empty line sets it apart.
        header.width > row.width,
        any(holds_figures(body, column) for column, name in enumerate(header.cells) if name),
    ]
    return sum(signs) >= 2


def mostly(votes: list[bool]) -> bool:
    return 2 * sum(votes) > len(votes)


def _sentences(cells: list[str]) -> set[tuple[int, bool]]:
    """The columns that hold a sentence, and whether it is a question."""
    return {
        (column, cell.endswith((*"?？",)))
        for column, cell in enumerate(cells)
        if cell.endswith((*"?？.。!",)) or len(cell) > 40
    }
