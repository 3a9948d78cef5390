"""What an evaluation found, for people and for programs."""

from collections.abc import Sequence
from dataclasses import dataclass

_SHARES = ("completion", "tool_choice", "served_directly", "wrong_direct_answers", "precision", "coverage")


def share(outcomes: Sequence[bool]) -> float | None:
    return sum(outcomes) / len(outcomes) if outcomes else None


@dataclass(frozen=True, slots=True)
class Report:
    columns: dict[str, dict[str, float | None]]
    findings: list[str]
    passed: bool
    skipped: int = 0

    def __str__(self) -> str:
        lines = [
            *self.findings,
            "",
            f"{'':26}" + "".join(f"{title.replace('_', ' '):>12}" for title in self.columns),
        ]
        for name in next(iter(self.columns.values())):
            cells = "".join(f"{_written(name, column[name]):>12}" for column in self.columns.values())
            lines.append(f"{name.replace('_', ' '):26}{cells}")
        if self.skipped:
            lines.append(f"\nCases skipped, as they need a skill that is off: {self.skipped}")
        return "\n".join([*lines, "", "Passed." if self.passed else "Failed."]).lstrip("\n")


def _written(name: str, value: float | None) -> str:
    if value is None:
        return "unknown"
    if name in _SHARES:
        return f"{value:.1%}"
    if name == "cost":
        return f"${value:.4f}"
    return f"{value:,}" if isinstance(value, int) else f"{value:.2f}"
