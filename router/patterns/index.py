"""Picks the few patterns that a message might match."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from router.patterns.graph import Graph

_ANY = ""  # Stands for a slot among a pattern's first or last words.
_MOST_NEEDS = 8


class _Sieve:
    """For one test, the patterns that each word lets through, as the bits of a number."""

    def __init__(self, words: Iterable[Iterable[str]]) -> None:
        self._passing: dict[str, int] = defaultdict(int)
        for number, each in enumerate(words):
            for word in each:
                self._passing[word] |= 1 << number

    def passing(self, words: Iterable[str]) -> int:
        found = self._passing[_ANY]
        for word in words:
            found |= self._passing.get(word, 0)
        return found


class Index:
    """A pattern must find its first word, its last word and those that it needs between them."""

    def __init__(self, graphs: Sequence[Graph]) -> None:
        self._first = _Sieve([*graph.start.words, *(_ANY for _ in graph.start.slots)] for graph in graphs)
        self._last = _Sieve(
            {_ANY if label[0] == "{" else label for label, node in graph.edges if node.final}
            for graph in graphs
        )
        self._count = len(graphs)
        # One sieve for all the needs, with a row of bits for each rank.
        self._needs = _Sieve(
            graph.needs[rank] if rank < len(graph.needs) else [_ANY]
            for rank in range(_MOST_NEEDS)
            for graph in graphs
        )

    def candidates(self, keys: Iterable[str], first: Iterable[str], last: Iterable[str]) -> Iterator[int]:
        found, met = self._first.passing(first) & self._last.passing(last), self._needs.passing(keys)
        for rank in range(_MOST_NEEDS):
            found &= met >> rank * self._count
        return bits(found)


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
