"""The intents by name and by tool, and their sentences by their words."""

from collections.abc import Sequence
from functools import lru_cache

from router.intents.marks import parse_marks
from router.intents.model import Intent
from router.stages.profile import Example, Profile
from router.text.message import Message, read

Learned = Sequence[tuple[str, str | None]]  # Users' messages and their intents. None is a counter-example.
Signature = tuple[str, ...]


class Catalogue:
    """Everything that the router was given."""

    def __init__(self, intents: Sequence[Intent], background: Sequence[str]) -> None:
        named: dict[str, list[Intent]] = {}
        for intent in intents:
            named.setdefault(intent.name, []).append(intent)
        self.profiles = {name: Profile(entries) for name, entries in named.items()}
        self.tools: dict[str, dict[str, Profile]] = {}
        for name, profile in self.profiles.items():
            self.tools.setdefault(profile.tool, {})[name] = profile
        self.shipped_tools = {
            tool for tool, own in self.tools.items() if all(p.shipped for p in own.values())
        }
        self.background = list(background)
        self.unwanted = {signature(read(text)) for text in background}
        self.english: set[str] = set()
        self._exact: dict[Signature, tuple[tuple[Intent, str], ...]] = {}
        for profile in self.profiles.values():
            for entry in profile.entries:
                for written in () if entry.training_only else entry.examples:
                    key, language = _read_once(parse_marks(written, profile.slots)[0])
                    self._exact[key] = (*self._exact.get(key, ()), (entry, written))
                    if language == "en":
                        self.english.update(key)

    def exact(self, message: Message) -> dict[str, Example]:
        """The examples that have the message's words, by intent. An operator's own sentences come first."""
        found = self._exact.get(key := signature(message), ())
        own = [(entry, written) for entry, written in found if not entry.shipped]
        return {
            entry.name: (profile := self.profiles[entry.name]).example(written, profile.marks_slots(entry))
            for entry, written in (own if own or key in self.unwanted else found)
        }

    def shared_examples(self) -> dict[Signature, set[str]]:
        """Those that several intents have, and that no slot could tell apart."""
        owners = {key: {e.name for e, _ in found if not e.shipped} for key, found in self._exact.items()}
        return {
            key: names
            for key, names in owners.items()
            if len(names) > 1 and not any(self.profiles[name].slots for name in names)
        }

    def as_taught(self, text: str, name: str) -> tuple[str, str]:
        """A learned example as the classifier takes it: the text to embed, and the tool."""
        return self.profiles[name].example(text).message.core, self.profiles[name].tool


@lru_cache(20_000)
def _read_once(example: str) -> tuple[Signature, str | None]:
    """Each change to the learned examples makes a new catalogue, mostly of the same sentences."""
    return signature(message := read(example)), message.language


def signature(message: Message) -> Signature:
    """The same for messages that differ only in dress. One with no words, such as "👍", is itself."""
    return message.gist or (message.typed.strip(),)
