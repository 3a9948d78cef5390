"""Finds the ways in which patterns cover a message."""

from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from typing import NamedTuple

from router.patterns.graph import Graph, Node
from router.text.lexicon import phrases
from router.text.message import Message

MAX_STEPS = 5_000


class TooManyWaysError(Exception):
    """The message can be split among slots in too many ways to try."""


class Capture(NamedTuple):
    slot: str
    start: int
    end: int


class Way(NamedTuple):
    captures: tuple[Capture, ...]
    literals: int  # How many words the pattern itself spelled.


_State = tuple[Node, int, tuple[Capture, ...], int, bool]


class Index:
    """Files each pattern under the rarest words that it needs, so a message meets few."""

    def __init__(self, graphs: Sequence[Graph]) -> None:
        self._graphs = graphs
        self._by_word: dict[str, list[int]] = {}
        self._always: list[int] = []
        uses = Counter(word for graph in graphs for need in graph.needs for word in need)
        for number, graph in enumerate(graphs):
            if not graph.needs:
                self._always.append(number)
            for word in min(graph.needs, key=lambda need: sum(uses[word] for word in need), default=()):
                self._by_word.setdefault(word, []).append(number)

    def candidates(self, keys: Sequence[str]) -> list[int]:
        present = set(keys)
        numbers = {number for key in present for number in self._by_word.get(key, ())}
        fitting = [n for n in numbers if not any(map(present.isdisjoint, self._graphs[n].needs))]
        return sorted(fitting + self._always)


class Search:
    """One message's search. All patterns share its budget of steps."""

    def __init__(self, message: Message) -> None:
        self._keys = (*message.keys, "")  # No edge leaves the end.
        self._starts, self._ends, self._fillers = message.starts, message.ends, message.fillers
        self._steps = 0
        self._viable: dict[tuple[Node, int], bool] = {}
        self._resumes: dict[Node, list[int]] = {}

    def ways(self, graph: Graph, free: Container[str], accepts: Callable[[Capture], bool]) -> Iterator[Way]:
        """`free` names the free-text slots, which keep the polite words that they begin with."""
        seen: set[_State] = set()
        waiting: list[_State] = [(graph.start, place, (), 0, False) for place in self._starts]
        while waiting:
            node, place, captures, literals, skipped = state = waiting.pop()
            if state in seen:
                continue
            seen.add(state)
            self._spend(1)
            if node.final and place in self._ends and (captures or literals):
                yield Way(captures, literals)
            for target in node.words.get(self._keys[place], ()):
                waiting.append((target, place + 1, captures, literals + 1, False))
            if place in self._fillers:
                meant = not phrases("particles").at(self._keys, place)
                waiting.append((node, self._fillers[place], captures, literals, skipped or meant))
            for slot, target in node.slots:
                if skipped and slot in free:  # "提醒我给我妈打电话"
                    continue
                for end in self._places(target):
                    if end > place and accepts(capture := Capture(slot, place, end)):
                        waiting.append((target, end, (*captures, capture), literals, False))
                self._spend(len(self._places(target)))

    def _places(self, node: Node) -> list[int]:
        """Where the rest can match from, if every slot takes anything. A slot is read only up to these."""
        if node not in self._resumes:
            self._resumes[node] = [
                place
                for place, key in enumerate(self._keys)
                if (node.slots or key in node.words or place in self._ends or place in self._fillers)
                and self._leads(node, place)
            ]
        return self._resumes[node]

    def _leads(self, node: Node, place: int) -> bool:
        if node.final and place in self._ends:
            return True
        known = self._viable.get((node, place))
        if known is None:
            self._spend(1)
            known = self._viable[node, place] = self._goes_on(node, place)
        return known

    def _goes_on(self, node: Node, place: int) -> bool:
        for _, target in node.slots:
            if (places := self._places(target)) and places[-1] > place:
                return True
        for target in node.words.get(self._keys[place], ()):
            if self._leads(target, place + 1):
                return True
        return place in self._fillers and self._leads(node, self._fillers[place])

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise TooManyWaysError
