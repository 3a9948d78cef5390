"""Finds the ways in which patterns cover a message."""

from collections.abc import Callable, Container, Iterator
from typing import NamedTuple

from router.patterns.graph import Graph, Node
from router.patterns.index import Index, bits
from router.text.message import Message
from router.text.tokens import unspaced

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
    enquired: bool = False  # It began after a frame that only asks, such as "查看".


_State = tuple[Node, int, tuple[Capture, ...], int, bool, bool]


class Search:
    """One message's search. All patterns share its budget of steps. Sets of places are bit masks."""

    def __init__(self, message: Message) -> None:
        self._keys = (*message.keys, "")  # No edge leaves the end.
        self._starts, self._fillers = message.openings, message.fillers
        self._ends = sum(1 << place for place in {*message.ends, *message.tails})
        self._where: dict[str, int] = {}
        for place, key in enumerate(message.keys):
            self._where[key] = self._where.get(key, 0) | 1 << place
        self._steps = 0
        self._viable: dict[Node, int] = {}
        self._message = message
        asked = message.phrases("enquiring").find(message.keys[: max(self._starts)])
        self._enquiry_ends = asked[0][1] if asked else len(self._keys)
        self._inside: int | None = None

    def candidates(self, index: Index) -> Iterator[int]:
        first = [self._keys[place] for place in (*self._starts, *self._fillers.values())]
        last = [self._keys[place - 1] for place in (*bits(self._ends), *self._fillers)]
        return index.candidates(self._where, first, last)

    def ways(self, graph: Graph, free: Container[str], accepts: Callable[[str, int, int], bool]) -> list[Way]:
        """`free` names the free-text slots, which keep the polite words that they begin with."""
        found: list[Way] = []
        seen: set[_State] = set()
        waiting: list[_State] = [
            (graph.start, place, (), 0, False, place >= self._enquiry_ends) for place in self._starts
        ]
        while waiting:
            node, place, captures, literals, skipped, asks = state = waiting.pop()
            if state in seen:
                continue
            seen.add(state)
            self._steps += 1
            if self._steps > MAX_STEPS:
                raise TooManyWaysError
            if node.final and self._ends >> place & 1 and (captures or literals):
                found.append(Way(captures, literals, asks))
            for target in node.words.get(self._keys[place], ()):
                waiting.append((target, place + 1, captures, literals + 1, False, asks))
            if place in self._fillers:
                meant = not self._message.phrases("particles").at(self._keys, place)
                waiting.append((node, self._fillers[place], captures, literals, skipped or meant, asks))
            for slot, target in node.slots:
                ends = self._places(target) & -2 << place
                if ends and slot in free:  # "提醒我给我妈打电话" keeps its 给我.
                    ends = 0 if skipped else ends & self._free_ends(place, not (literals or captures))
                if not ends:
                    continue
                self._steps += ends.bit_count()
                for end in bits(ends):
                    if accepts(slot, place, end):
                        taken = (*captures, Capture(slot, place, end))
                        waiting.append((target, end, taken, literals, False, asks))
        return found

    def _free_ends(self, start: int, first: bool) -> int:
        """Where free text from here may end. With no spaces, it must not cut 点心 or the 快 of 快递."""
        message = self._message
        if self._inside is None:
            found = message.phrases("unbroken").find(message.keys)
            self._inside = sum(1 << place for left, right in found for place in range(left + 1, right))
        framed = first and start not in message.starts and unspaced(message.keys[start - 1])
        return 0 if self._inside >> start & 1 or (framed and not message.gap(start)) else ~self._inside

    def _places(self, node: Node) -> int:
        """Where the rest can match from, if every slot takes anything. A slot is read only up to these."""
        if (places := self._viable.get(node)) is not None:
            return places
        places = self._ends if node.final else 0
        words, where = node.words, self._where
        for word in words if len(words) < len(where) else where:
            if word in where and word in words:
                for target in words[word]:
                    places |= where[word] & self._places(target) >> 1
        for _, target in node.slots:
            if later := self._places(target):
                places |= (1 << later.bit_length() - 1) - 1
        for start, end in reversed(self._fillers.items()) if self._fillers else ():
            places |= (places >> end & 1) << start
        self._viable[node] = places
        return places
