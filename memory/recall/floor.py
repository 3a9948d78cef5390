"""Which entries are relevant at all, and how many fit a prompt."""

from collections.abc import Iterable

from memory.recall.hit import Hit
from memory.recall.index import Mask
from memory.recall.ranking import Ranking
from memory.recall.terms import tokens

TOKEN_BUDGET = 900
MOST_HITS = 10


def relevant(ranking: Ranking) -> Mask:
    return (ranking.cosine >= 0.25) | (ranking.shared >= 0.3)


def within_budget(hits: Iterable[Hit]) -> list[Hit]:
    kept: dict[tuple[str, str], Hit] = {}
    left = TOKEN_BUDGET
    for hit in hits:
        cost, said = tokens(hit.line()), (hit.entry.speaker_name, hit.entry.text)
        if cost <= left and said not in kept and len(kept) < MOST_HITS:
            kept[said] = hit
            left -= cost
    return list(kept.values())
