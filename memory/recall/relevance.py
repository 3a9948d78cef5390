"""Which entries are relevant at all, and how many fit a prompt."""

import re
from collections.abc import Iterable

import numpy as np

from memory.recall.hit import Hit
from memory.recall.index import KINDS, Mask
from memory.recall.ranking import Ranking
from memory.recall.terms import tokens

TOKEN_BUDGET = 900
MOST_HITS = 10
RESERVED = 4  # Places for facts and lessons, which a talkative scope's episodes would crowd out.

# A fact is short and may matter without being asked for. An episode is long and seldom does.
FLOORS = {"fact": 0.22, "lesson": 0.28, "note": 0.28, "episode": 0.33}
RISE = 0.04  # For each tenfold of entries past ten, since some are then close by chance.
SOME_WORDS, MOST_WORDS, FAINT = 0.3, 0.7, 0.15

_ABOUT_TALK = re.compile(
    r"\b(we|i|you)\b.*\b(talk|discuss|sa(y|id)|tell|told|ask|mention)|我.*[聊说问谈]", re.I
)
_ABOUT_ME = re.compile(r"\b(know|remember|learn\w*) about me\b|\bwho am i\b|关于我|了解我|我是谁", re.I)


def relevant(ranking: Ranking) -> Mask:
    kinds, closeness = ranking.column("kind"), ranking.closeness()
    counts = np.bincount(kinds[ranking.mask], minlength=len(KINDS))
    floors = np.array([FLOORS[kind] for kind in KINDS]) + RISE * np.log10(np.maximum(counts / 10, 1))
    # One shared word is often chance, which the vectors can tell if there are any.
    plausible = (closeness >= FAINT) | np.isnan(closeness)
    found = (closeness >= floors.take(kinds)) | (
        ranking.shared >= np.where(plausible, SOME_WORDS, MOST_WORDS)
    )
    found = (found | ranking.on_topic()) & ranking.mask
    answers = np.append(found & ranking.column("asks"), False)[ranking.links[0][:-1]]
    if _ABOUT_TALK.search(ranking.query[:300]):
        found |= (ranking.dated >= 1) & (kinds == KINDS.index("episode"))
    if _ABOUT_ME.search(ranking.query[:300]):
        found |= kinds == KINDS.index("fact")
    return np.asarray(found | answers)


def within_budget(hits: Iterable[Hit]) -> list[Hit]:
    """The first that fit, best first."""
    kept: dict[tuple[str, str], Hit] = {}
    left = TOKEN_BUDGET
    for hit in hits:
        cost, said = tokens(hit.line()), (hit.entry.speaker_name, hit.entry.text)
        if cost <= left and said not in kept and len(kept) < MOST_HITS:
            kept[said] = hit
            left -= cost
    return sorted(kept.values(), key=lambda hit: -hit.score)
