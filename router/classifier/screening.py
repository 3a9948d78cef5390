"""The shipped background knows nothing of an operator's intents, so some of it may belong to them."""

from dataclasses import replace

import numpy as np

from router.classifier.ridge import fit_draft
from router.classifier.rows import Array, Rows, Source

BELONGS = 0.45  # the score at which a sentence is an intent's more likely than not
MOST_GENERIC = 400
FOR_EACH_EXAMPLE = 2  # of the shipped intents, the trusted rows that are kept
NEAR = 0.15  # the score from which a sentence may have to do with an intent


def screen(rows: Rows, shipped: Array) -> Rows:
    """Keep the generic rows that come nearest to an intent without belonging to it; far ones teach little.

    `shipped` tells for each intent whether the generic rows were written with it in mind. If there is such
    an intent, the rows that are near no other are trusted.
    """
    keep = rows.sources != Source.GENERIC
    generic = np.flatnonzero(~keep)
    if not len(generic):
        return rows
    room = max(MOST_GENERIC, FOR_EACH_EXAMPLE * int(np.isin(rows.intents, np.flatnonzero(shipped)).sum()))
    scores = np.zeros((len(generic), len(shipped)))
    if not shipped.all() or len(generic) > room:
        scores = fit_draft(rows[keep], len(shipped))[0].scores(rows.vectors[generic], rows.words[generic])
    own, ours = (scores[:, columns].max(1, initial=0) for columns in (~shipped, shipped))
    trusted = (own < NEAR) & shipped.any()
    for kind, nearness, most in ((~trusted & (own < BELONGS), own, MOST_GENERIC), (trusted, ours, room)):
        nearest = np.argsort(-nearness)
        keep[generic[nearest[kind[nearest]][:most]]] = True
    sources = rows.sources.copy()
    sources[generic[trusted]] = Source.SHIPPED
    return replace(rows, sources=sources)[keep]
