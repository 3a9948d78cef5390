"""Groups vectors by average linkage. Run as a module, it reads them from its input and writes the groups."""

import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE

import numpy as np
from numpy.typing import NDArray

# The least mean cosine between two groups that merge, by the number of distinct messages. Among more of them,
# different questions lie closer together. Chosen on BANKING77's validation split.
ALIKE = {50: 0.55, 1_000: 0.76}
MOST_LINKED = 4_000  # Linkage takes quadratic time and memory. The others join the nearest group.
FEW = 1_000  # So many take some milliseconds. More would hold the interpreter's lock for too long.
MOST_SECONDS = 300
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


async def group_aside(vectors: bytes, count: int) -> Placed:
    """Many are grouped in a process of the lowest priority, so that turns keep the CPU."""
    if count <= FEW:
        return await asyncio.to_thread(_group_bytes, vectors, count)
    # From the packages' own folder, so that a `bot` in the operator's folder cannot shadow ours.
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", __name__, str(count)), cwd=Path(__file__).parents[3], stdin=PIPE, stdout=PIPE
    )
    try:
        output, _ = await asyncio.wait_for(child.communicate(vectors), MOST_SECONDS)
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()
    if child.returncode:
        raise RuntimeError(f"the process that groups messages failed with status {child.returncode}")
    return np.frombuffer(output, np.float32).reshape(-1, 2)


def _group_bytes(vectors: bytes, count: int) -> Placed:
    return group(np.frombuffer(vectors, np.int8).reshape(count, -1))


if __name__ == "__main__":
    from threadpoolctl import threadpool_limits

    if sys.platform != "win32":
        os.nice(19)
    with threadpool_limits(1, "blas"):
        sys.stdout.buffer.write(_group_bytes(sys.stdin.buffer.read(), int(sys.argv[1])).tobytes())
