"""Choosing what to evaluate from the files given."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from bot.config.environment import SetupError
from bot.config.settings import Settings
from bot.console import printable
from bot.evaluation.cases import SHIPPED
from bot.evaluation.conversations import evaluate_cases
from bot.evaluation.routes import evaluate_routes

COMPLETION = 0.8
_CASES = (".yaml", ".yml", ".json")


async def evaluate(
    settings: Settings, given: Sequence[Path], threshold: float | None, as_json: bool, intents: Path | None
) -> None:
    if threshold is not None and not 0 <= threshold <= 1:
        raise SetupError("--threshold: must be from 0 to 1, such as 0.9")
    paths = [file for path in given or [SHIPPED] for file in _files(path)]
    cases = [path for path in paths if path.suffix.lower() in _CASES]
    if cases and cases != paths:
        raise SetupError("give files of cases or tables of routes, not both at once")
    if cases and intents:
        raise SetupError("--intents: it needs a table of routes to measure, such as test.csv")
    if cases:
        report = await evaluate_cases(settings, paths, COMPLETION if threshold is None else threshold)
    else:
        report = await evaluate_routes(
            settings, paths, settings.precision if threshold is None else threshold, intents
        )
    print(json.dumps(asdict(report)) if as_json else printable(str(report)))
    if not report.passed:
        raise SystemExit(1)


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if found := [
        file for file in sorted(path.iterdir()) if file.suffix.lower() in _CASES and file.name[0] != "."
    ]:
        return found
    raise SetupError(f"{path}: it holds no YAML file of cases")
