"""Groups vectors by average linkage."""

import numpy as np
from numpy.typing import NDArray

# The least mean cosine between two groups that merge, by the number of distinct messages. Among more of them,
# different questions lie closer together. Chosen on BANKING77's validation split.
ALIKE = {50: 0.55, 1_000: 0.76}
MOST_LINKED = 4_000  # Linkage takes quadratic time and memory. The others join the nearest group.
_CHUNK = 2_000

Placed = NDArray[np.float32]  # For each vector, its group or -1, and its mean cosine to that group.


def group(vectors: NDArray[np.generic], alike: float | None = None) -> Placed:
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.spatial.distance import squareform

    units = vectors.astype(np.float32)
    units /= np.linalg.norm(units, axis=1, keepdims=True)
    # A greeting that was sent a thousand times must not crowd out the rest.
    firsts: dict[bytes, int] = {}
    first = np.array([firsts.setdefault(row.tobytes(), at) for at, row in enumerate(vectors)])
    linked = np.random.default_rng(0).permutation(list(firsts.values()))[:MOST_LINKED]
    alike = alike or float(np.interp(np.log(len(linked)), np.log([*ALIKE]), [*ALIKE.values()]))
    groups = np.zeros(1, int)
    if len(linked) > 1:
        distances = squareform(np.maximum(1 - units[linked] @ units[linked].T, 0), checks=False)
        groups = fcluster(linkage(distances, "average"), 1 - alike, "distance") - 1
    means = np.zeros((groups.max() + 1, units.shape[1]), np.float32)
    np.add.at(means, groups, units[linked])
    means /= np.bincount(groups)[:, None]
    placed = np.empty((len(units), 2), np.float32)
    for start in range(0, len(units), _CHUNK):
        cosines = units[start : start + _CHUNK] @ means.T
        best = cosines.max(axis=1)
        placed[start : start + _CHUNK] = np.c_[np.where(best >= alike, cosines.argmax(axis=1), -1), best]
    placed[linked] = np.c_[groups, (units[linked] * means[groups]).sum(axis=1)]
    return np.asarray(placed[first])
