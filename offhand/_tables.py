"""Tables of messages and their intents, as spreadsheets save them."""

from collections.abc import Iterator
from typing import NamedTuple

from memory.parsing.passage import Unreadable, plain
from memory.parsing.table import Row, column_of, read_table
from router import IntentFile, IntentsError
from router.intents.imported import Import, Place

_NEEDS_HEADER = "it needs a header row with the columns text and intent"


class Labelled(NamedTuple):
    line: int
    text: str
    intent: str
    reply: str


class Table(NamedTuple):
    rows: list[Labelled]
    unused: list[str]  # The names of the other columns.


def has_header(text: str) -> bool:
    try:
        return _is_header(read_table(plain(text), _is_header)[0])
    except Unreadable:
        return False


def read_labelled(text: str, source: str) -> Table:
    try:
        header, body = read_table(plain(text), _is_header)
        header, body = (header, body) if _is_header(header) else _two_columns(plain(text))
        rows = list(body)
    except Unreadable as error:
        raise IntentsError(f"{source}: {error}") from None
    if not rows:
        raise IntentsError(f"{source}: there are no rows under the header")
    columns = [column_of(name, header) for name in ("text_column", "intent_column", "answer_column")]
    return Table(
        [
            Labelled(line, *("" if at is None else "".join(cells[at : at + 1]) for at in columns))
            for line, cells in rows
        ],
        [name for at, name in enumerate(header) if name and at not in columns],
    )


def intents_of_table(text: str, source: str, language: str | None) -> IntentFile:
    table, gathered = read_labelled(text, source), Import()
    if table.unused:
        gathered.note(Place(source, 1), f"these columns are not used: {', '.join(table.unused)}")
    for row in table.rows:
        place = Place(source, row.line)
        if not row.text:
            gathered.note(place, "a row with no text is left out")
            continue
        if not row.intent:
            gathered.note(place, "a row with no intent counts as background, which goes to the agent")
        name = gathered.add(" ".join(row.intent.split()), row.text, place)
        if name and row.reply and gathered.replies.setdefault(name, row.reply) != row.reply:
            gathered.note(place, f"{name} has a reply already, so this other one is not used")
    return gathered.files([source], language)[source]


def _is_header(cells: list[str]) -> bool:
    return column_of("text_column", cells) is not None and column_of("intent_column", cells) is not None


def _two_columns(text: str) -> tuple[list[str], Iterator[Row]]:
    """With two columns, one known name is enough. So is none, if the first row's intent comes again."""
    first, body = read_table(text, lambda cells: len(cells) > 1 and all(cells[:2]))
    rows, names = list(body), ["text", "intent"]
    if not any(first) or any(first[2:]) or any(row.width > 2 for row in rows):
        raise Unreadable(_NEEDS_HEADER)
    for at, name in enumerate(names):
        if (column := column_of(f"{name}_column", first)) is not None:
            return names if column == at else names[::-1], iter(rows)
    repeated = [any(row.cells[at : at + 1] == [first[at]] for row in rows) for at in (0, 1)]
    if repeated[0] == repeated[1]:
        raise Unreadable(_NEEDS_HEADER)
    return names if repeated[1] else names[::-1], iter([Row(1, first), *rows])
