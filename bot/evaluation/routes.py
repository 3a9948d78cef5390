"""Measuring the router alone, on a spreadsheet of texts and their intents."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.config.environment import SetupError, read_text
from bot.config.settings import Settings
from bot.evaluation.report import Confusion, Figures, Report, share
from bot.evaluation.routing import fitted_routing
from bot.turns.faq.claims import ENTRY
from memory.faq import FAQ
from offhand._tables import Labelled, read_labelled
from router import Decision, IntentsError, Router, Situation
from router.catalogue import signature
from router.intents.imported import NO_INTENT
from router.intents.nodes import suggest
from router.text.message import read

AGENT = "agent"
FEW_EXAMPLES = 10
_SAMPLES = 3
_UNSURE = ("confidence is below", "it is like no intent")


class _Routed(NamedTuple):
    label: str  # An intent, a whole skill, or the agent.
    decision: Decision

    @property
    def got(self) -> str:
        return self.decision.intent or AGENT

    @property
    def right(self) -> bool:
        return _is_of(self.got, self.label)


async def evaluate_routes(
    settings: Settings, paths: Sequence[Path], threshold: float, intents: Path | None = None
) -> Report:
    tables = {path: _rows(path) for path in paths}
    situation = Situation(datetime.now(UTC), ZoneInfo(settings.timezone or "UTC"))
    async with fitted_routing(settings, intents, settings.precision) as fitted:
        router, entries = fitted.routing.router, fitted.claims.faq.index.entries if fitted.claims else ()
        known = {*router.profiles, *(name.partition(".")[0] for name in router.profiles)}
        known |= {name for entry in entries for name in (FAQ, f"{FAQ}.{entry.question}")}
        rows = [pair for path, table in tables.items() for pair in _labelled(path, table, known)]
        routed = [_Routed(label, _named(await fitted.decide(text, situation))) for text, label in rows]
    precision = share([one.right for one in routed if one.got != AGENT])
    coverage = share([one.right for one in routed if one.label != AGENT])
    confusions = _confusions(routed, router)
    labels = {one.label for one in routed}
    names = labels | {one.got for one in routed if not any(_is_of(one.got, label) for label in labels)}
    figures = {name: _figures(name, routed, router) for name in sorted(names - {AGENT})}
    # With no direct answer there is no precision, which is right only if none was due.
    passed = precision >= threshold if precision is not None else coverage is None
    return Report(
        columns={"router": {"messages": len(rows), "precision": precision, "coverage": coverage}},
        findings=[
            f"{one.count:4} × {one.label} went to {one.got}, such as {one.samples[0]!r}" for one in confusions
        ],
        passed=passed,
        threshold=threshold,
        intents=dict(sorted(figures.items(), key=lambda pair: _worst_first(pair[1]))),
        confusions=confusions,
        notes=[
            *_seen_before([text for text, _ in rows], router),
            *(["No message was answered directly."] if precision is None and not passed else []),
        ],
    )


def _named(decision: Decision) -> Decision:
    """The FAQ counts as a skill, and its questions as that skill's intents."""
    if ENTRY not in decision.slots:
        return decision
    name = f"{FAQ}.{decision.slots['question']}"
    return replace(decision, intent=decision.intent and name, best=name)


def _is_of(intent: str | None, label: str) -> bool:
    return intent is not None and label in (intent, intent.partition(".")[0])


def _examples(label: str, router: Router) -> int:
    return sum(profile.size for name, profile in router.profiles.items() if _is_of(name, label))


def _figures(label: str, routed: Sequence[_Routed], router: Router) -> Figures:
    own = [one.right for one in routed if one.label == label]
    answered = [one.right for one in routed if _is_of(one.got, label)]
    return {
        "examples": _examples(label, router),
        "messages": len(own),
        "answered": len(answered),
        "wrong": answered.count(False),
        "precision": share(answered),
        "coverage": share(own),
    }


def _worst_first(figures: Figures) -> tuple[float, float]:
    return -(figures["wrong"] or 0), 1 if figures["coverage"] is None else figures["coverage"]


def _confusions(routed: Sequence[_Routed], router: Router) -> list[Confusion]:
    wrong: dict[tuple[str, str], list[Decision]] = {}
    for one in (one for one in routed if not one.right):
        wrong.setdefault((one.label, one.got), []).append(one.decision)

    def advice(label: str, got: str) -> str:
        if _is_of(label, FAQ) and not _examples(label, router):
            return "Add such messages to their entries as phrasings, on the FAQ page."
        if ENTRY in wrong[label, got][0].slots and got != AGENT:
            return "An FAQ's question is too like these. Give them an entry or examples of their own."
        if got == AGENT:
            return _advice_for_missed(label, wrong[label, got], _examples(label, router))
        if all(decision.stage == "pattern" for decision in wrong[label, got]):
            return f"A pattern or an exact example of {got} matches. Narrow it, or mend the label."
        if label == AGENT:
            return "Add such messages to the background, or raise the precision."
        if (got, label) in wrong:
            return "The two are confused both ways. Merge them, or give each examples that tell them apart."
        return f"Add examples like these to {label}, and look for such examples in {got}."

    # A wrong direct answer matters more than a slow right one, so those come first.
    return [
        Confusion(*pair, len(wrong[pair]), [one.text for one in wrong[pair][:_SAMPLES]], advice(*pair))
        for pair in sorted(wrong, key=lambda pair: (pair[1] == AGENT, -len(wrong[pair])))
    ]


def _advice_for_missed(label: str, decisions: Sequence[Decision], examples: int) -> str:
    """It follows the commonest cause."""

    def advice(decision: Decision) -> str:
        if decision.best and not (decision.reason or "").startswith(_UNSURE):
            return f"The router refused: {decision.reason}. Add such examples, with any slots marked."
        if examples < FEW_EXAMPLES:
            return f"Add examples: {label} has {examples}, and needs {FEW_EXAMPLES} or more."
        if _is_of(decision.best, label):
            return "It is the nearest intent, but not by enough. Add such examples, or lower the precision."
        if decision.best:
            return f"{decision.best} is nearer. Add examples to {label} that tell the two apart."
        return f"The router gave up: {decision.reason}."

    return Counter(map(advice, decisions)).most_common(1)[0][0]


def _seen_before(texts: Sequence[str], router: Router) -> list[str]:
    own = (profile for profile in router.profiles.values() if not profile.shipped)
    examples = {signature(example.message) for profile in own for example in profile.examples()}
    seen = sum(signature(read(text)) in examples for text in texts)
    return [f"Messages that are also examples, which flatters the figures: {seen:,}"] if seen else []


def _rows(path: Path) -> list[Labelled]:
    try:
        return read_labelled(read_text(path), str(path)).rows
    except IntentsError as error:
        raise SetupError(str(error)) from None


def _labelled(path: Path, rows: Sequence[Labelled], known: Collection[str]) -> list[tuple[str, str]]:
    """A label is an intent, a whole skill, an FAQ's question, or nothing for the agent."""
    spelt = {name.removeprefix(f"{FAQ}.").casefold(): name for name in known}
    spelt |= dict.fromkeys(NO_INTENT, AGENT) | {name.casefold(): name for name in known}
    for line, text, label, _ in rows:
        if not text:
            raise SetupError(f"{path}:{line}: the text is empty")
        if label.casefold() not in spelt:
            raise SetupError(f"{path}:{line}: there is no intent {label}; {suggest(label, sorted(known))}")
    return [(row.text, spelt[row.intent.casefold()]) for row in rows]
