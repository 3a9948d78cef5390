"""Measuring the router alone, on a spreadsheet of texts and their intents."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from bot.config.environment import SetupError, read_text
from bot.config.settings import Settings
from bot.evaluation.report import Report, share
from bot.learning.updater import fit_as_served
from bot.skills.catalog import Catalog
from bot.turns.routing import Routing
from memory.encoder import Embedder, load_encoder
from memory.parsing.passage import Unreadable
from memory.parsing.reader import plain
from memory.parsing.table import column_of, read_table
from router import Router, Situation
from router.intents.nodes import suggest

AGENT = "agent"
_NO_INTENT = ("", "-", AGENT, "none", "null", "oos")
_COLUMNS = ("text_column", "intent_column")


async def evaluate_routes(settings: Settings, paths: Sequence[Path], threshold: float) -> Report:
    catalog = Catalog(settings)
    names = {intent.name for intent in catalog.intents}
    rows = [
        row for path in paths for row in _labelled(path, names | {name.partition(".")[0] for name in names})
    ]
    situation = Situation(datetime.now(UTC), ZoneInfo(settings.timezone or "UTC"))
    with closing(Embedder(load_encoder(settings.encoder))) as embedder:
        routing = Routing(Router(catalog.intents, catalog.background, settings.precision), embedder)
        await fit_as_served(routing, settings, catalog, settings.precision)
        given = [
            (await routing.decide(routing.read(text, situation), situation)).intent or AGENT
            for text, _ in rows
        ]
    right = [label in (got, got.partition(".")[0]) for (_, label), got in zip(rows, given, strict=True)]
    precision = share([hit for hit, got in zip(right, given, strict=True) if got != AGENT])
    coverage = share([hit for hit, (_, label) in zip(right, rows, strict=True) if label != AGENT])
    wrong = [
        (label, got, text) for (text, label), got, hit in zip(rows, given, right, strict=True) if not hit
    ]
    sample = {(label, got): text for label, got, text in reversed(wrong)}
    counts = Counter((label, got) for label, got, _ in wrong)
    # A wrong direct answer matters more than a slow right one, so those come first.
    ordered = sorted(counts, key=lambda pair: (pair[1] == AGENT, -counts[pair]))
    return Report(
        columns={"router": {"messages": len(rows), "precision": precision, "coverage": coverage}},
        findings=[
            f"{counts[pair]:4} × {pair[0]} went to {pair[1]}, such as {sample[pair]!r}" for pair in ordered
        ],
        # With no direct answer there is no precision, which is right only if none was due.
        passed=precision >= threshold if precision is not None else coverage is None,
    )


def _labelled(path: Path, known: Collection[str]) -> list[tuple[str, str]]:
    """A label is an intent, a whole skill, or nothing for a message that the agent should get."""
    try:
        header, body = read_table(plain(read_text(path)), _is_header)
        if not _is_header(header):
            raise Unreadable("it needs a header row with the columns text and intent")
        rows = list(body)
    except Unreadable as error:
        raise SetupError(f"{path}: {error}") from None
    spelt = {name.casefold(): name for name in known} | dict.fromkeys(_NO_INTENT, AGENT)
    columns = [column_of(name, header) or 0 for name in _COLUMNS]
    labelled = []
    for line, cells in rows:
        text, label = ((cells + [""] * len(header))[column] for column in columns)
        if not text:
            raise SetupError(f"{path}:{line}: the text is empty")
        if label.casefold() not in spelt:
            raise SetupError(f"{path}:{line}: there is no intent {label}; {suggest(label, sorted(known))}")
        labelled.append((text, spelt[label.casefold()]))
    if not labelled:
        raise SetupError(f"{path}: there are no rows under the header")
    return labelled


def _is_header(cells: list[str]) -> bool:
    return all(column_of(name, cells) is not None for name in _COLUMNS)
