"""Which entries are relevant to a message at all."""

import numpy as np

from languages import rule
from memory.recall.index import KINDS, Mask
from memory.recall.ranking import Ranking

# The least closeness in meaning. Facts get the lowest, since they are short and may matter unasked.
FLOORS = {"fact": 0.22, "lesson": 0.28, "note": 0.28, "episode": 0.33}
RISE = 0.04  # Added for each tenfold of entries past ten, since among many some are close by chance.
# The share of a message's keywords that suffices: SOME_WORDS at a closeness of FAINT, MOST_WORDS below.
SOME_WORDS, MOST_WORDS, FAINT = 0.3, 0.7, 0.15


def relevant(ranking: Ranking) -> Mask:
    kinds, closeness = ranking.column("kind"), ranking.closeness()
    counts = np.bincount(kinds[ranking.mask], minlength=len(KINDS))
    floors = np.array([FLOORS[kind] for kind in KINDS]) + RISE * np.log10(np.maximum(counts / 10, 1))
    # One shared word is often chance, so the vectors must agree a little, where there are vectors.
    plausible = (closeness >= FAINT) | np.isnan(closeness)
    found = (closeness >= floors.take(kinds)) | (
        ranking.shared >= np.where(plausible, SOME_WORDS, MOST_WORDS)
    )
    found = (found | ranking.on_topic()) & ranking.mask
    # The turn after a relevant question probably answers it.
    answers = np.append(found & ranking.column("asks"), False)[ranking.links[0][:-1]]
    if rule("about_talk").search(ranking.query[:300]):
        found |= (ranking.dated >= 1) & ranking.of_kind("episode")
    if rule("about_me").search(ranking.query[:300]):
        found |= ranking.of_kind("fact")
    return np.asarray(found | answers)
