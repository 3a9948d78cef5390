"""The words that stand next to each slot, from its `after` and `before` and from the patterns."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from router.intents.model import Intent
from router.patterns.graph import Node, compile_pattern
from router.text.lexicon import Lexicon

Cue = tuple[str, ...]  # Words, or another slot as "{name}".


class Cues:
    def __init__(self, intents: Sequence[Intent], phrases: Lexicon) -> None:
        self.words = words = phrases.words
        self.after: dict[str, set[Cue]] = defaultdict(set)
        self.before: dict[str, set[Cue]] = defaultdict(set)
        for intent in intents:
            for slot in intent.slots.values():
                self.after[slot.name].update(filter(None, map(words, slot.after)))
                self.before[slot.name].update(filter(None, map(words, slot.before)))
            for label, node in _edges(intent, phrases):
                self._note(label, node)

    def _note(self, label: str, node: Node) -> None:
        for name, _ in node.slots:
            self.after[name].add((label,))
        if label.startswith("{"):
            self.before[label[1:-1]].update((following,) for following, _ in node.edges())


def ending_at(cues: set[Cue], labels: tuple[str, ...], place: int) -> Iterator[Cue]:
    return (cue for start in range(place) if (cue := labels[start:place]) in cues)


def starting_at(cues: set[Cue], labels: tuple[str, ...], place: int) -> Iterator[Cue]:
    return (cue for end in range(place, len(labels)) if (cue := labels[place : end + 1]) in cues)


def pattern_words(intent: Intent, phrases: Lexicon) -> set[str]:
    return {label for label, _ in _edges(intent, phrases) if not label.startswith("{")}


def _edges(intent: Intent, phrases: Lexicon) -> Iterator[tuple[str, Node]]:
    return (
        edge
        for pattern in intent.patterns
        for graph in compile_pattern(pattern, phrases.words)
        for edge in graph.edges
    )
