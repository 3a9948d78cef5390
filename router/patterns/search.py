"""Finds the ways in which patterns cover a message."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from router.patterns.graph import Graph, Node
from router.text.message import Message

MAX_STEPS = 20_000


class TooManyWaysError(Exception):
    """The message can be split among slots in too many ways to try."""


class Capture(NamedTuple):
    slot: str
    start: int
    end: int


class Way(NamedTuple):
    captures: tuple[Capture, ...]
    literals: int  # How many words the pattern itself spelled.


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
        self._message = message
        self._size = len(message.keys)
        self._steps = 0
        self._viable: dict[tuple[Node, int], bool] = {}

    def ways(self, graph: Graph, accepts: Callable[[Capture], bool]) -> Iterator[Way]:
        seen: set[tuple[Node, int, Way]] = set()
        waiting = [
            (graph.start, at, Way((), 0)) for at in self._message.starts if self._leads(graph.start, at)
        ]
        while waiting:
            node, place, way = state = waiting.pop()
            if state in seen:
                continue
            seen.add(state)
            if node.final and place in self._message.ends and (way.captures or way.literals):
                yield way
            for target, end, slot in self._moves(node, place):
                if not self._leads(target, end):
                    continue
                if slot is None:
                    waiting.append((target, end, Way(way.captures, way.literals + (target is not node))))
                elif accepts(capture := Capture(slot, place, end)):
                    waiting.append((target, end, Way((*way.captures, capture), way.literals)))

    def _leads(self, node: Node, place: int) -> bool:
        """Whether the rest can match if every slot takes anything. Slots are read only where it can."""
        known = self._viable.get((node, place))
        if known is None:
            known = node.final and place in self._message.ends
            if not known:
                for target, end, _ in self._moves(node, place):
                    if known := self._leads(target, end):
                        break
            self._viable[node, place] = known
        return known

    def _moves(self, node: Node, place: int) -> list[tuple[Node, int, str | None]]:
        if place == self._size:
            return []
        keys, fillers, ends = self._message.keys, self._message.fillers, self._message.ends
        moves: list[tuple[Node, int, str | None]] = [
            (n, place + 1, None) for n in node.words.get(keys[place], ())
        ]
        if place in fillers:
            moves.append((node, fillers[place], None))
        for slot, target in node.slots:
            moves += [
                (target, end, slot)
                for end in range(place + 1, self._size + 1)
                if end in ends or target.slots or keys[end] in target.words or end in fillers
            ]
        self._steps += len(moves) + 1
        if self._steps > MAX_STEPS:
            raise TooManyWaysError
        return moves
