"""What an evaluation found, for people and for programs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

Figures = dict[str, float | None]
_SHARES = ("completion", "tool_choice", "served_directly", "wrong_direct_answers", "precision", "coverage")
_JUDGED = ("completion", "precision")


def share(outcomes: Sequence[bool]) -> float | None:
    return sum(outcomes) / len(outcomes) if outcomes else None


def percent(value: float, threshold: float = 1) -> str:
    """With enough decimals that rounding never carries it across the threshold, or to 0% or 100%."""
    exact, least = Decimal(str(value)) * 100, Decimal(str(threshold)) * 100

    def standing(figure: Decimal) -> tuple[bool, ...]:
        return figure >= least, figure == 0, figure == 100

    rounded = (round(exact, digits) for digits in range(1, 20))
    return f"{next((one for one in rounded if standing(one) == standing(exact)), exact):f}%"


@dataclass(frozen=True, slots=True)
class Confusion:
    """Messages of one label that went to the same wrong place."""

    label: str
    got: str
    count: int
    samples: list[str]
    advice: str


@dataclass(frozen=True, slots=True)
class Report:
    columns: dict[str, Figures]
    findings: list[str]
    passed: bool
    threshold: float
    skipped: int = 0
    intents: dict[str, Figures] = field(default_factory=dict)
    confusions: list[Confusion] = field(default_factory=list)  # One for each of the findings.
    notes: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        advice = [f"\n       {confusion.advice}" for confusion in self.confusions] or [""] * len(
            self.findings
        )
        names = next(iter(self.columns.values()))
        totals = [["", *self.columns]]
        totals += [
            [name, *(self._written(name, one[name]) for one in self.columns.values())] for name in names
        ]
        parts = [
            [finding + more for finding, more in zip(self.findings, advice, strict=True)],
            self._by_intent(),
            _table([[cell.replace("_", " ") for cell in row] for row in totals]),
            self.notes,
            [f"Cases skipped, as they need a skill that is off: {self.skipped}"] if self.skipped else [],
            [*self._shortfalls(), "Passed." if self.passed else "Failed."],
        ]
        return "\n\n".join("\n".join(part) for part in parts if part)

    def _by_intent(self) -> list[str]:
        rows = [
            [intent, *("-" if value is None else self._written(name, value) for name, value in own.items())]
            for intent, own in self.intents.items()
        ]
        return _table([["intent", *next(iter(self.intents.values()))], *rows]) if rows else []

    def _shortfalls(self) -> list[str]:
        main, least = next(iter(self.columns.values())), (Decimal(str(self.threshold)) * 100).normalize()
        return [
            f"The {name} of {percent(value, self.threshold)} is under the threshold of {least:f}%."
            for name in _JUDGED
            if (value := main.get(name)) is not None and value < self.threshold
        ]

    def _written(self, name: str, value: float | None) -> str:
        if value is None:
            return "unknown"
        if name in _SHARES:
            return percent(value, self.threshold if name in _JUDGED else 1)
        if name == "cost":
            return f"${value:.4f}"
        return f"{value:,}" if isinstance(value, int) else f"{value:.2f}"


def _table(rows: list[list[str]]) -> list[str]:
    width = max(26, *(len(row[0]) for row in rows))
    return [name.ljust(width) + "".join(f"{cell:>12}" for cell in cells) for name, *cells in rows]
