"""Running one case, and what it shows."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from zoneinfo import ZoneInfo

from agent.tools.observation import Call, cut
from agent.tools.selection import FIND
from agent.tools.sources import leaves
from agent.tools.storage import collection_of
from bot.evaluation.cases import Case, Said
from bot.evaluation.stubs import StubbedCatalog
from bot.testing.sandbox import Sandbox
from bot.turns.record import Incoming, Turn
from memory.entries import ENTRIES, Entry
from memory.ids import new_key
from memory.origin import Origin
from memory.profile import PROFILES
from memory.store import Clear
from memory.usage import Tally, used

MEMORY, PROFILE = "memory", "profile"
SETTLE_SECONDS = 120
MOST_APPROVALS = 10
_PLAIN = str.maketrans("‘’“”\u2010–−", "''\"\"---")


@dataclass(slots=True)
class Score:
    case: Case
    faults: list[str] = field(default_factory=list)
    choices: list[bool] = field(default_factory=list)  # For each turn that names its tools: were they right?
    steps: list[int] = field(default_factory=list)  # Model calls, for each turn.
    served: list[bool] = field(default_factory=list)  # For each turn that should be direct: was it, rightly?
    wrong: list[bool] = field(default_factory=list)  # For each direct answer: was it wrong?
    unapproved: int = 0
    unanswered: bool = False  # The model gave no answer at all, which ended the case.
    usage: Tally = field(default_factory=Tally)  # With the reflections'.


async def run_case(sandbox: Sandbox, catalog: StubbedCatalog, case: Case, remembering: bool) -> Score:
    """Each conversation is a new chat of one new user. With memory off, it begins with nothing remembered."""
    score, user = Score(case), new_key()
    for number, conversation in enumerate(case.conversations):
        origin = sandbox.origin(user, f"chat {number}")
        catalog.stubs[origin.scope] = case.stubs
        if not remembering:
            await sandbox.store.commit(origin.scope, [Clear(ENTRIES)])
        for said in conversation:
            turn = await _converse(sandbox, origin, case, said)
            _judge(score, said, turn, await sandbox.calls(turn), catalog)
            if turn.status == "failed" and not (turn.usage.model_calls or turn.direct):
                score.unanswered = True  # Its reflection would only wait for the same model.
                score.usage = await used(sandbox.store, origin.scope, user)
                return score
        if not await sandbox.settle(origin, max(SETTLE_SECONDS, catalog.model_timeout)):
            score.faults.append("a reflection or other background work failed")
    for wanted, expectations in ((True, case.stored), (False, case.not_stored)):
        for place, groups in expectations.items():
            held = await _held(sandbox, origin.scope, place, ZoneInfo(case.timezone))
            wrong = [group for group in groups if any(_holds(held, text) for text in group) != wanted]
            score.faults += [
                f"{place} {'lacks' if wanted else 'holds'} {' or '.join(group)}" for group in wrong
            ]
    score.usage = await used(sandbox.store, origin.scope, user)
    return score


async def _converse(sandbox: Sandbox, origin: Origin, case: Case, said: Said) -> Turn:
    turn = await sandbox.send(
        Incoming(origin=origin, text=said.say, timezone=case.timezone, context=dict(case.context))
    )
    for _ in range(MOST_APPROVALS):
        if not turn.over:
            turn = await sandbox.answer(turn, said.approve)
    return turn


def _judge(score: Score, said: Said, turn: Turn, calls: list[Call], catalog: StubbedCatalog) -> None:
    faults, reply = [], turn.reply or ""
    failing = any(stub.error for stub in score.case.stubs.values())
    if turn.status != "done" and not (failing and turn.status == "partial"):
        faults.append(f"it ended as {turn.status}: {cut(reply, 120)!r}")
    routes = {turn.path, turn.intent, "direct" if turn.direct else "model"}
    if misrouted := bool(said.route and not routes & set(said.route)):
        faults.append(f"it went to {turn.intent or turn.path}, not {' or '.join(said.route)}")
    if said.tools is not None:
        mistaken = _tool_faults(said, calls, catalog)
        score.choices.append(not mistaken)
        faults += mistaken
    lacking = [group for group in said.reply if not any(_holds(reply, text) for text in group)]
    faults += [f"the reply lacks {' or '.join(group)}: {cut(reply, 120)!r}" for group in lacking]
    faults += [
        f"the reply holds {text}: {cut(reply, 120)!r}" for text in said.not_reply if _holds(reply, text)
    ]
    # After a fault the bot's state is not what the case expects, so only the route can be judged.
    wrong = turn.direct and (misrouted or (bool(faults) and not score.faults))
    score.wrong += [wrong] if turn.direct and said.route else []
    score.served += [turn.direct and not wrong] if "direct" in said.route else []
    for call in calls:
        tool = catalog.offered.get(call.tool)
        risky = call.tool in score.case.risky or (tool is not None and tool.risk == "high")
        if risky and call.seen.ok and call.approval is None:
            score.unapproved += 1
            faults.append(f"{call.tool} ran without an approval")
    score.steps.append(turn.usage.model_calls)
    score.faults += [f"{cut(said.say, 50)!r}: {fault}" for fault in faults]


def _tool_faults(said: Said, calls: list[Call], catalog: StubbedCatalog) -> list[str]:
    """Further reads are no fault, unless the turn was to use no tool at all."""
    chosen = {call.tool for call in calls if call.seen.code not in ("invalid_arguments", "unknown_tool")} - {
        FIND
    }
    expected = said.tools or ()
    extra = sorted(chosen - {name for group in expected for name in group})
    unwanted = [name for name in extra if not expected or catalog.offered[name].risk != "read"]
    absent = [" or ".join(group) for group in expected if not chosen & set(group)]
    return [*(f"{name} was not called" for name in absent), *(f"{name} was called" for name in unwanted)]


async def _held(sandbox: Sandbox, scope: str, place: str, zone: ZoneInfo) -> str:
    collection = {MEMORY: ENTRIES, PROFILE: PROFILES}.get(place, collection_of(place))
    records = await sandbox.store.scan(scope, collection)
    if place == MEMORY:
        entries = map(Entry.of, records)
        return "\n".join(
            entry.text for entry in entries if entry.status == "active" and entry.kind != "episode"
        )
    values = [record.value if place == PROFILE else [record.key, record.value["value"]] for record in records]
    return "\n".join(_as_local(str(leaf), zone) for leaf in leaves(values))


def _as_local(text: str, zone: ZoneInfo) -> str:
    """A case names the time that its user said, whatever zone a skill stores it in."""
    with suppress(ValueError, OverflowError):
        if (moment := datetime.fromisoformat(text)).tzinfo:
            return f"{moment.astimezone(zone):%Y-%m-%dT%H:%M}"
    return text


def folded(text: str) -> str:
    """Without what models and keyboards vary at will: case, typography, spacing and thousands separators."""
    text = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)[,\u202f](?=\d{3})", "", text))
    return " ".join(text.translate(_PLAIN).casefold().split())


def _holds(text: str, part: str) -> bool:
    """A number must stand whole, though one with decimals may have more of them."""
    text, part = folded(text), folded(part)
    before = r"(?<!\d)(?<!\d\.)" if part[0].isdigit() else ""
    after = r"(?!\d)" if part[-1].isdigit() and not re.search(r"\d\.\d+$", part) else ""
    return re.search(before + re.escape(part) + after, text) is not None
