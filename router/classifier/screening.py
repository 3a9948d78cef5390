"""The shipped background knows nothing of an operator's intents, so some of it may belong to them."""

import numpy as np

from router.classifier.ridge import fit_draft
from router.classifier.rows import Rows, Source

BELONGS = 0.45  # the score at which a sentence is an intent's more likely than not
MOST_GENERIC = 400


def screen(rows: Rows, intents: int) -> Rows:
    """Keep the generic rows that come nearest to an intent without belonging to it; far ones teach little."""
    keep = rows.sources != Source.GENERIC
    generic = np.flatnonzero(~keep)
    if not len(generic):
        return rows
    draft, _ = fit_draft(rows[keep], intents)
    best = draft.scores(rows.vectors[generic], rows.words[generic]).max(1)
    nearest = np.argsort(-best)
    keep[generic[nearest[best[nearest] < BELONGS][:MOST_GENERIC]]] = True
    return rows[keep]
