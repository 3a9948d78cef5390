"""A table's rows as passages, and as questions with their answers."""

from collections.abc import Iterator
from itertools import chain, islice

from memory.parsing.passage import Pair, Piece, passages
from memory.parsing.questions import bare_question
from memory.parsing.table import (
    FIGURE,
    SAMPLE_ROWS,
    Row,
    column_of,
    csv_rows,
    find_header,
    holds_figures,
    mostly,
    rows_under,
)

_LONGEST_SECTION = 60


def table_pieces(text: str) -> Iterator[Piece]:
    rows = csv_rows(text, _names_a_faq)
    yield from _pieces(list(islice(rows, SAMPLE_ROWS)), rows, "line", ragged=False)


def sheet_pieces(rows: Iterator[Row], place: str | None) -> Iterator[Piece]:
    """For rows that come in cells already. `place` stands before a row's number."""
    sample = list(islice(rows, SAMPLE_ROWS))
    width = max((row.width for row in sample), default=0)
    padded = [Row(row.line, (row.cells + [""] * width)[:width]) for row in sample]
    return _pieces(padded, rows, place, ragged=True)


def holds_a_faq(rows: list[Row]) -> bool:
    header, start = find_header(rows[:SAMPLE_ROWS], _names_a_faq)
    return _is_named(rows[:SAMPLE_ROWS]) or _asking_columns(header, rows[start:SAMPLE_ROWS]) is not None


def _pieces(sample: list[Row], rest: Iterator[Row], place: str | None, ragged: bool) -> Iterator[Piece]:
    header, start = find_header(sample, _names_a_faq)
    named = _is_named(sample)
    asking = None if named else _asking_columns(header, sample[start:])
    question, answer = asking or (column_of("question_column", header), column_of("answer_column", header))
    for line, cells in rows_under(header, chain(sample[start:], rest), ragged):
        filled = {column: cell for column, cell in enumerate(cells) if cell}
        title = "" if question is None else filled.pop(question, "")
        lines = [
            cell if column == answer or not header[column] else f"{header[column]}: {cell}"
            for column, cell in sorted(filled.items(), key=lambda pair: pair[0] != answer)
        ]
        found = list(passages(title, lines, place and f"{place} {line}"))
        yield from found
        if (named or asking) and title and answer is not None and answer in filled:
            # Another cell, such as a category, can tell two equal questions apart.
            texts = (
                cell for column, cell in filled.items() if column != answer and not FIGURE.fullmatch(cell)
            )
            section = next((cell for cell in texts if len(cell) <= _LONGEST_SECTION), None)
            yield Pair(
                _questions(title), filled[answer], [one.text for one in found], found[0].place, section
            )


def _questions(cell: str) -> list[str]:
    """A cell may hold several ways to ask, one a line."""
    lines = [line for line in cell.split("\n") if line.strip()]
    return [bare_question(one) for one in (lines if all(map(_asks, lines)) else [cell])]


def _asks(cell: str) -> bool:
    return cell.rstrip("*_ ").endswith((*"?？",))


def _is_named(sample: list[Row]) -> bool:
    return any(_names_a_faq(row.cells) for row in sample)


def _asking_columns(header: list[str], rows: list[Row]) -> tuple[int, int] | None:
    """Those of the questions and the answers, where the header does not name both in so many words."""
    columns = [[cell for row in rows for cell in row.cells[at : at + 1] if cell] for at in range(len(header))]
    asking = next((at for at, cells in enumerate(columns) if mostly([*map(_asks, cells)])), None)
    if asking is None:
        return None
    later = [at for at in range(asking + 1, len(header)) if columns[at]]
    worded = [at for at in later if column_of("answer_column", header[at].split()) is not None]
    answers = worded or (later if len(later) == 1 and not holds_figures(rows, later[0]) else [])
    return (asking, answers[0]) if answers else None


def _names_a_faq(cells: list[str]) -> bool:
    return column_of("question_column", cells) is not None and column_of("answer_column", cells) is not None
