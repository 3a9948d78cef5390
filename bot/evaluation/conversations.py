"""Running files of cases against the operator's model, and reporting."""

import sys
from collections.abc import Sequence, Set
from pathlib import Path
from statistics import mean

from bot.app.assistant import opened_store
from bot.config.environment import SetupError
from bot.config.settings import Settings
from bot.console import printable
from bot.evaluation.cases import Case, read_cases
from bot.evaluation.report import Report, share
from bot.evaluation.scores import MEMORY, PROFILE, Score, folded, run_case
from bot.evaluation.stubs import StubbedCatalog
from bot.skills.checks import hint
from bot.skills.sources import builtin_names
from bot.testing.sandbox import Sandbox, open_sandbox
from memory.encoder import load_encoder
from memory.entries import ENTRIES
from memory.faq import FAQ
from memory.origin import GLOBAL
from memory.store import Put
from memory.usage import Tally

OUTAGE = 3


async def evaluate_cases(settings: Settings, paths: Sequence[Path], threshold: float) -> Report:
    cases = [case for path in paths for case in read_cases(path)]
    turns = [said for case in cases for conversation in case.conversations for said in conversation]
    if settings.model is None and not all(
        said.route and (not said.reply or "model" not in said.route) for said in turns
    ):
        raise SetupError("OFFHAND_MODEL: must be set, since the cases measure the bot with its model")
    catalog = StubbedCatalog(settings)
    async with open_sandbox(settings, catalog, load_encoder(settings.encoder), taught=True) as sandbox:
        on = {*catalog.skills, *(tool.skill for tool in catalog.offered.values())}
        chosen = [case for case in cases if _can_run(case, on)]
        if not chosen:
            raise SetupError("every case needs a skill that is off")
        for case in chosen:
            case.check_names(catalog.offered, [MEMORY, PROFILE, *catalog.skills])
        await _copy_shared_knowledge(settings, sandbox)
        scores = []
        for case in chosen:
            scores.append(await _both_ways(sandbox, catalog, case))
            _check_the_model_answers([score for score, _ in scores])
    remembering, forgetting = zip(*scores, strict=True)
    figures = {"memory_on": _figures(remembering), "memory_off": _figures(forgetting)}
    main = figures["memory_on"]
    return Report(
        columns=figures,
        findings=[
            f"{score.case.name} ({score.case.place}): {fault}"
            for score in remembering
            for fault in score.faults
        ],
        threshold=threshold,
        skipped=len(cases) - len(chosen),
        passed=(main["completion"] or 0) >= threshold and not main["unapproved_risky_actions"],
    )


def _can_run(case: Case, on: Set[str]) -> bool:
    """A misspelt skill must not pass for one that is off, since a skipped case cannot fail."""
    off = [name for name in case.needs if name not in on]
    known = {*on, *builtin_names()}
    for name in off:
        if name not in known and (close := hint(folded(name), known, 0.8)):
            raise SetupError(f"{case.place}: there is no skill {name}{close}")
    if off:
        print(printable(f"skip {case.name}: it needs {', '.join(off)}"), file=sys.stderr)
    return not off


def _check_the_model_answers(scores: Sequence[Score]) -> None:
    """An outage must not pass for a measurement."""
    asked = [score.unanswered for score in scores if score.unanswered or any(score.steps)]
    if asked[-OUTAGE:] == [True] * OUTAGE:
        raise SetupError(f"the model gave no answer in {OUTAGE} cases running; try `offhand doctor`")


async def _both_ways(sandbox: Sandbox, catalog: StubbedCatalog, case: Case) -> tuple[Score, Score]:
    """Run a case with memory on and off. A case of one conversation has nothing to recall, so runs once."""
    score = await run_case(sandbox, catalog, case, remembering=True)
    print("FAIL" if score.faults else "ok  ", printable(case.name), file=sys.stderr)
    if len(case.conversations) == 1 or score.unanswered:
        return score, score
    return score, await run_case(sandbox, catalog, case, remembering=False)


async def _copy_shared_knowledge(settings: Settings, sandbox: Sandbox) -> None:
    """The bot's documents, FAQ and approved lessons are part of what is measured."""
    if settings.redis_url or settings.data_dir.exists():
        async with opened_store(settings) as store:
            records = [*await store.scan(GLOBAL, ENTRIES), *await store.scan(GLOBAL, FAQ)]
        copies = [Put(one.collection, one.key, one.value, one.blob) for one in records]
        await sandbox.store.commit(GLOBAL, copies)


def _figures(scores: Sequence[Score]) -> dict[str, float | None]:
    usage = sum((score.usage for score in scores), Tally())
    return {
        "cases": len(scores),
        "completion": share([not score.faults for score in scores]),
        "tool_choice": share([right for score in scores for right in score.choices]),
        "served_directly": share([served for score in scores for served in score.served]),
        "wrong_direct_answers": share([wrong for score in scores for wrong in score.wrong]),
        "steps_a_turn": float(mean(steps for score in scores for steps in score.steps)),
        "unapproved_risky_actions": sum(score.unapproved for score in scores),
        "tokens": usage.tokens,
        "cost": None if usage.unpriced_calls else usage.microdollars / 1e6,
    }
