"""The intents by name and by tool, and their sentences by their words."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from languages import BASE
from router.intents.marks import parse_marks
from router.intents.model import Intent
from router.stages.profile import Example, Profile, example_language
from router.text.language import frame_words
from router.text.message import Message, read

Learned = Sequence[tuple[str, str | None]]  # Users' messages and their intents. None is a counter-example.
Signature = tuple[str, ...]
_Examples = dict[Signature, tuple[tuple[Intent, str], ...]]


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
        self._entries = [entry for profile in self.profiles.values() for entry in profile.entries]
        self._exact: dict[str | None, _Examples] = {None: {}}  # An operator's are under None.
        english = [entry for entry in self._entries if entry.shipped and entry.language == BASE]
        texts = [text for one in english if not one.training_only for text in (*one.patterns, *one.examples)]
        for entry in (entry for entry in self._entries if not entry.shipped):
            texts += [text for text in entry.examples if self._add(self._exact[None], entry, text) == BASE]
        self.english = set(frame_words(texts))

    @cached_property
    def unwanted(self) -> set[Signature]:
        return {_read_once(text, BASE, False)[0] for text in self.background}

    def examples_in(self, code: str) -> _Examples:
        """A language's shipped examples, which are read when it is first written."""
        if code not in self._exact:
            examples: _Examples = {}
            for entry in (entry for entry in self._entries if entry.shipped and entry.language == code):
                for written in () if entry.training_only else entry.examples:
                    self._add(examples, entry, written)
            self._exact[code] = examples
        return self._exact[code]

    def _add(self, examples: _Examples, entry: Intent, written: str) -> str | None:
        text = parse_marks(written, self.profiles[entry.name].slots)[0]
        key, language = _read_once(text, *example_language(entry))
        examples[key] = (*examples.get(key, ()), (entry, written))
        return language

    def exact(self, message: Message) -> dict[str, Example]:
        """The examples that have the message's words, by intent. An operator's own sentences come first."""
        found = self._exact[None].get(key := signature(message), ())
        if not found and key not in self.unwanted:
            found = self.examples_in(message.language or BASE).get(key, ())
        return {
            entry.name: (profile := self.profiles[entry.name]).example(
                written, profile.marks_slots(entry), entry
            )
            for entry, written in found
        }

    def shared_examples(self) -> dict[Signature, set[str]]:
        """Those that several intents have, and that no slot could tell apart."""
        owners = {key: {entry.name for entry, _ in found} for key, found in self._exact[None].items()}
        return {
            key: names
            for key, names in owners.items()
            if len(names) > 1 and not any(self.profiles[name].slots for name in names)
        }

    def as_taught(self, text: str, name: str) -> tuple[str, str]:
        """A learned example as the classifier takes it: the text to embed, and the tool."""
        return self.profiles[name].example(text).message.core, self.profiles[name].tool


@lru_cache(20_000)
def _read_once(example: str, fallback: str, sure: bool) -> tuple[Signature, str | None]:
    """Each change to the learned examples makes a new catalogue, mostly of the same sentences."""
    return signature(message := read(example, fallback, sure=sure)), message.language


def signature(message: Message) -> Signature:
    """The same for messages that differ only in dress. One with no words, such as "👍", is itself."""
    return message.gist or (message.typed.strip(),)
