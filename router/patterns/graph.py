"""A pattern as a graph without loops, whose edges are words and slots."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from router.patterns.syntax import Choice, Hole, Part, parse

Words = Callable[[str], tuple[str, ...]]  # Splits text as the messages' language does.
_Tree = dict[str, "_Tree"]  # The empty word ends an option.


@dataclass(eq=False, slots=True)
class Node:
    words: dict[str, list["Node"]] = field(default_factory=dict)
    slots: tuple[tuple[str, "Node"], ...] = ()
    final: bool = False

    def edges(self) -> Iterator[tuple[str, "Node"]]:
        """Each way on: a word, or a slot as `{name}`."""
        yield from ((word, node) for word, nodes in self.words.items() for node in nodes)
        yield from ((f"{{{name}}}", node) for name, node in self.slots)


@dataclass(frozen=True, slots=True)
class Graph:
    start: Node
    needs: tuple[frozenset[str], ...]  # A message that matches holds a word of each.
    # Kept apart, since a pair for each edge makes the garbage collector slow the start.
    labels: tuple[str, ...]
    targets: tuple[Node, ...]

    @property
    def edges(self) -> Iterator[tuple[str, Node]]:
        return zip(self.labels, self.targets, strict=True)


@lru_cache(maxsize=4096)
def compile_pattern(pattern: str, words: Words) -> tuple[Graph, ...]:
    """A graph for each outermost alternative, since each needs other words. Raises ValueError."""
    graphs = []
    for option in parse(pattern).options:
        tree = Choice((option,))
        start = _build(tree, Node(final=True), words)
        if start.words or start.slots:
            graphs.append(Graph(start, tuple(_needs(tree, words)), *_edges(start)))
    if not graphs:
        raise ValueError("it has no words")
    return tuple(graphs)


def _edges(start: Node) -> tuple[tuple[str, ...], tuple[Node, ...]]:
    labels: list[str] = []
    reached, seen = [start], set()
    for node in reached:
        if node not in seen:
            seen.add(node)
            for word, targets in node.words.items():
                labels += [word] * len(targets)
                reached += targets
            for name, target in node.slots:
                labels.append(f"{{{name}}}")
                reached.append(target)
    return tuple(labels), tuple(reached[1:])


def _build(part: Part, then: Node, words: Words) -> Node:
    if isinstance(part, Hole):
        return Node(slots=((part.name, then),))
    if isinstance(part, str):
        for word in reversed(words(part)):
            then = Node({word: [then]})
        return then
    if part.plain:
        return _branches(_tree(part, words), then)
    merged = Node()
    for option in part.options:
        node = then
        for inner in reversed(option):
            node = _build(inner, node, words)
        for word, targets in node.words.items():
            known = merged.words.get(word)
            merged.words[word] = list(dict.fromkeys(known + targets)) if known else targets
        merged.slots += tuple(edge for edge in node.slots if edge not in merged.slots)
        merged.final |= node.final
    return merged


@lru_cache(maxsize=4096)
def _tree(part: Choice, words: Words) -> _Tree:
    """Plain options by their words, so that those that start alike share nodes."""
    tree: _Tree = {}
    for option in part.options:
        branch = tree
        for word in words("".join(map(str, option))):
            branch = branch.setdefault(word, {})
        branch[""] = {}
    return tree


def _branches(tree: _Tree, then: Node) -> Node:
    ends = "" in tree
    if ends and len(tree) == 1:
        return then
    node = Node(dict(then.words), then.slots, then.final) if ends else Node()
    for word, branch in tree.items():
        if word:
            node.words[word] = [_branches(branch, then), *node.words.get(word, ())]
    return node


def _needs(part: Part, words: Words) -> list[frozenset[str]]:
    if not isinstance(part, Choice):
        return [frozenset([word]) for word in words(part)] if isinstance(part, str) else []
    if () in part.options:
        return []
    return _plain_needs(part, words) if part.plain else _needs_of_any(part, words)


def _needs_of_any(part: Choice, words: Words) -> list[frozenset[str]]:
    each = [[need for inner in option for need in _needs(inner, words)] for option in part.options]
    if len(each) == 1:
        return each[0]
    if not all(each):
        return []
    firsts, lasts = (frozenset[str]().union(*(needs[end] for needs in each)) for end in (0, -1))
    return [firsts] if firsts == lasts else [firsts, lasts]


_plain_needs = lru_cache(maxsize=4096)(_needs_of_any)
