"""The intents by name, and their sentences by their words."""

from collections.abc import Sequence
from dataclasses import replace

from router.intents.model import Intent
from router.stages.profile import Profile
from router.text.message import Message, read
from router.training import Learned, Sentences


class Catalogue:
    def __init__(self, intents: Sequence[Intent], background: Sequence[str]) -> None:
        named: dict[str, list[Intent]] = {}
        for intent in intents:
            named.setdefault(intent.name, []).append(intent)
        self.profiles = {name: _profile(entries) for name, entries in named.items()}
        self.exact: dict[tuple[str, ...], set[str]] = {}
        self.english: set[str] = set()
        for name, profile in self.profiles.items():
            for example in profile.examples:
                self.exact.setdefault(signature(example), set()).add(name)
                if example.language == "en":
                    self.english.update(example.keys)
        self._background = [read(text) for text in background]
        self.background = {signature(message) for message in self._background}

    def sentences(self, learned: Learned) -> Sentences:
        examples = ((e.core, name) for name, profile in self.profiles.items() for e in profile.examples)
        return Sentences(
            list(dict.fromkeys(examples)),
            list(dict.fromkeys(m.core for m in self._background if signature(m) not in self.exact)),
            [(read(text).core, name) for text, name in learned if name is None or name in self.profiles],
        )


def signature(message: Message) -> tuple[str, ...]:
    """The same for messages that differ only in dress. One with no words, such as "👍", is itself."""
    return message.gist or (message.typed.strip(),)


def _profile(entries: list[Intent]) -> Profile:
    """An entry that only adds sentences to an intent has that intent's slots."""
    whole = []
    for entry in entries:
        alike = sorted(entries, key=lambda other: other.language != entry.language)
        first = next((other for other in alike if other.slots), entry)
        shared = first.language == entry.language or not entry.slots
        whole.append(replace(entry, slots={**entry.slots, **first.slots}) if shared else entry)
    return Profile(whole, [read(example) for entry in entries for example in entry.examples])
