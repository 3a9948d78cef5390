"""Which documents a reply drew on, and the line that tells the user."""

import re
from collections.abc import Sequence
from itertools import islice

from agent.tools.sources import leaves
from bot.turns.active import ActiveTurn, Answer
from memory.ids import split_id
from memory.origin import GLOBAL
from memory.outgoing import Cited
from memory.recall.terms import terms
from memory.service import Entry
from router.text.message import read

MOST_SOURCES = 3
_MOST_LOOKED_UP = 40
_LEAST_SHARED = 0.25  # Of the reply's keywords or the passage's, whichever are fewer.
_MARKUP = re.compile(r"[\\`*\[\]<~|$]|\b_|_\b")


async def cite(active: ActiveTurn, answer: Answer) -> None:
    """Gives the turn its sources, unless its answer named them itself."""
    turn = active.turn
    if answer.text and not (turn.sources or turn.command) and answer.status in ("done", "partial"):
        used = _used(active, answer, await _passages(active))
        named = dict.fromkeys(Cited(name=one.source.name or "", place=one.source.place) for one in used)
        turn.sources = list(named)[:MOST_SOURCES]
    if any(source.name not in answer.text for source in turn.sources):
        names = [", ".join(filter(None, (source.name, source.place))) for source in turn.sources]
        names = [_MARKUP.sub(r"\\\g<0>", name) for name in names] if answer.markdown else names
        turn.citation = active.text("turn.sources", sources=names)


async def _passages(active: ActiveTurn) -> list[Entry]:
    """Those that a tool's search found, and then those that were recalled."""
    results = [call.seen.data for call in active.run.calls().values() if not call.writes]
    found = (leaf for leaf in leaves(results) if isinstance(leaf, str) and len(leaf) < 500)
    places = dict.fromkeys(filter(None, map(split_id, [*islice(found, 1_000), *active.turn.recalled])))
    # A tool's result could name anybody's entry.
    own = [place for place in places if place[0] in (active.origin.scope, GLOBAL)][:_MOST_LOOKED_UP]
    return [entry for place in own if (entry := await active.host.memory.get(*place)) and entry.source.name]


def _used(active: ActiveTurn, answer: Answer, passages: Sequence[Entry]) -> Sequence[Entry]:
    """Those whose words the reply repeats. Failing that, the best one, if it may have been reworded."""
    if not passages:
        return []
    said = set(terms(answer.text)) - set(terms(active.request))

    def share(passage: Entry) -> float:
        own = set(terms(passage.text))
        return len(own & said) / max(1, min(len(own), len(said)))

    shares = [share(passage) for passage in passages]
    least = max(_LEAST_SHARED, max(shares) / 2)
    ranked = sorted(zip(shares, passages, strict=True), key=lambda pair: -pair[0])
    repeated = [passage for shared, passage in ranked if shared >= least]
    if repeated or active.run.calls():
        return repeated
    asked, best = set(terms(active.request)), passages[0]
    on_topic = 2 * len(asked.intersection(terms(best.text))) > len(asked)
    translated = read(best.text[:200]).language not in (None, active.run.caller.language)
    return [best] if on_topic or translated else []
