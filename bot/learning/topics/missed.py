"""The messages that went to the agent. A record lies in its user's scope; the words stay in the turn."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from memory.store import Store

MISSED = "missed"  # By the key of the turn that has the words.
MOST_READ = 50_000  # The newest.
_PAGE = 100  # Redis serves no turn while it reads one.


class Missed(NamedTuple):
    key: str
    scope: str
    user: str
    nearest: str | None
    answered: bool
    model_calls: int
    tokens: int
    microdollars: int
    unpriced_calls: int

    @property
    def at(self) -> float:
        """A turn's key begins with the microsecond of its arrival."""
        return int(self.key[:14], 16) / 1e6


async def read_missed(store: Store, encoder: str | None) -> tuple[list[Missed], NDArray[np.int8]]:
    """Those that this encoder embedded, newest first, and a row for each with its vector."""
    found: list[Missed] = []
    vectors, before = [], None
    for _ in range(MOST_READ // _PAGE):
        records = await store.scan_all(MISSED, before=before, limit=_PAGE)
        for record in records:
            if (value := record.value)["encoder"] == encoder and record.blob:
                about = value["user"], value["nearest"], value["answered"], *value["cost"]
                found.append(Missed(record.key, record.scope, *about))
                vectors.append(np.frombuffer(record.blob, np.int8))
        if len(records) < _PAGE:
            break
        before = records[-1].key, records[-1].scope
    return found, np.array(vectors, np.int8)
