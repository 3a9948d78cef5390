"""Intents from labelled sentences, as a table or Rasa's files give them."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from router.intents.model import TYPED_BY_NAME, Intent, IntentFile, IntentsError, Slot
from router.situation import ANY_TIME
from router.slots import slot_type
from router.slots.grammar import fold

# Labels of sentences that no intent should take.
NO_INTENT = ("", "-", "agent", "background", "none", "null", "oos", "out_of_scope", "nlu_fallback")
MOST_VALUES = 5_000  # Of a lookup. Each message is searched for all of them.
_ENTITY = re.compile(
    r"""\[(?P<words>[^\[\]]+)\](?:
        \((?P<entity>[^\W\d][\w -]*)(?::(?!//)(?P<value>[^)]+))?\)  # [NYC](city:New York)
        | (?P<json>\{[^}]*\}|\[\s*\{.*?\}\s*\])                     # [NYC]{"entity": "city"}, or a list
    )""",
    re.VERBOSE,
)


class Place(NamedTuple):
    source: str
    line: int

    def __str__(self) -> str:
        return f"{self.source}:{self.line}"


@dataclass
class _Draft:
    name: str
    place: Place
    examples: dict[str, set[str]] = field(default_factory=dict)  # Each with the slots that it marks.
    entities: dict[str, str] = field(default_factory=dict)  # By slot.


@dataclass
class Listing:
    """The values of a synonym, a lookup or a regex."""

    place: Place
    values: list[str] = field(default_factory=list)


class Import:
    """Gathers sentences and what is known of their entities, from one file or from several."""

    def __init__(self) -> None:
        self.synonyms: dict[str, Listing] = {}  # By the value that they stand for.
        self.lookups: dict[str, Listing] = {}  # By entity.
        self.regexes: dict[str, Listing] = {}
        self.replies: dict[str, str] = {}  # By intent.
        self._drafts: dict[str, _Draft] = {}
        self._background: list[tuple[Place, str]] = []
        self._marked: dict[str, dict[str, str]] = {}  # By entity, its words and the value of each.
        self._notes: dict[tuple[str, str], list[int]] = {}

    def note(self, place: Place, text: str) -> None:
        """Names something that cannot be used. Repeats within a file make one note."""
        self._notes.setdefault((place.source, text), []).append(place.line)

    def add(self, label: str, text: str, place: Place) -> str | None:
        """Gives the intent's name, which is spelt as it first was."""
        text = " ".join(text.split())
        if label.casefold() in NO_INTENT:
            self._background.append((place, _ENTITY.sub(r"\g<words>", text)))
            return None
        draft = self._drafts.setdefault(label.casefold(), _Draft(label, place))
        slots: list[str] = []

        def mark(found: re.Match[str]) -> str:
            entity, role, value = self._annotation(found, place)
            # Two roles of one entity are two slots.
            slots.append(slot := re.sub(r"\W|^(?=\d)", "_", f"{entity}_{role}" if role else entity))
            draft.entities[slot] = entity
            known = self._marked.setdefault(entity, {})
            known[found["words"]] = value or known.get(found["words"], found["words"])
            return f"[{found['words']}]({slot})"

        marked = _ENTITY.sub(mark, text)
        if len(set(slots)) < len(slots):
            self.note(place, "an example that has one entity twice is left out, as a slot holds one value")
        else:
            draft.examples[marked] = set(slots)
        return draft.name

    def files(self, sources: Iterable[str], language: str | None = None) -> dict[str, IntentFile]:
        """An intent belongs to the file that names it first."""
        slots = {entity: self._slot(entity) for entity in self._marked}
        intents = [self._intent(draft, slots, language) for draft in self._drafts.values() if draft.examples]
        self._note_unused(slots.values())
        return {
            source: IntentFile(
                language=language,
                description=None,
                intents=(own := tuple(intent for intent in intents if intent.source == source)),
                background=tuple(text for place, text in self._background if place.source == source),
                replies={},
                lines={intent.name: intent.line for intent in own},
                notes=self._notes_of(source),
            )
            for source in sources
        }

    def _annotation(self, found: re.Match[str], place: Place) -> tuple[str, str, str]:
        """Its entity, role and value."""
        if found["entity"]:
            return found["entity"].strip(), "", (found["value"] or "").strip()
        try:
            read = json.loads(found["json"])
            first, *others = read if isinstance(read, list) else [read]
            if not isinstance(first["entity"], str) or not first["entity"]:
                raise ValueError
        except (ValueError, KeyError, RecursionError):
            raise IntentsError(
                f'{place}: {found[0][:80]} is not a valid entity; write [words]{{"entity": "name"}}'
            ) from None
        if others:
            self.note(place, "of several entities on the same words, only the first is used")
        if "group" in first:
            self.note(place, "the groups of entities are not used")
        return first["entity"], str(first.get("role") or ""), str(first.get("value", "")).strip()

    def _intent(self, draft: _Draft, by_entity: dict[str, Slot], language: str | None) -> Intent:
        counts = Counter(slot for marked in draft.examples.values() for slot in sorted(marked))
        slots = {
            name: replace(by_entity[draft.entities[name]], name=name, required=count == len(draft.examples))
            for name, count in counts.items()
        }
        return Intent(
            draft.name,
            language,
            slots=slots,
            examples=tuple(draft.examples),
            reply=self.replies.get(draft.name),
            strict=bool(slots),
            imported=True,
            source=draft.place.source,
            line=draft.place.line,
        )

    def _slot(self, entity: str) -> Slot:
        """It is `implied`, so that an intents file may give it a better type."""
        if (regex := self.regexes.get(entity)) and (pattern := self._pattern(entity, regex)):
            if lookup := self.lookups.get(entity):
                self.note(lookup.place, f"the lookup {entity} is not used, as its regex decides")
            return Slot(entity, "regex", {"pattern": pattern}, implied=True)
        listed = self.lookups[entity].values if entity in self.lookups else []
        if len(listed) > MOST_VALUES:
            too_long = f"the lookup {entity} is not used, as it has over {MOST_VALUES:,} values"
            self.note(self.lookups[entity].place, too_long)
            listed = []
        values = self._values({word: word for word in listed} | self._marked[entity])
        if listed:
            return Slot(entity, "choice", {"values": values}, implied=True)
        if synonyms := {value: words for value, words in values.items() if words}:
            return Slot(entity, "text", {"values": synonyms}, implied=True)
        return Slot(entity, entity if entity in TYPED_BY_NAME else "text", implied=True)

    def _pattern(self, entity: str, regex: Listing) -> str | None:
        pattern = "|".join(f"(?:{one})" for one in regex.values) if regex.values[1:] else regex.values[0]
        try:
            reader = slot_type("regex", pattern=pattern)
        except ValueError as error:
            self.note(regex.place, f"the regex {entity} is not used: {error}")
            return None
        for words in self._marked[entity]:
            if not reader.parse(words, "en", ANY_TIME):
                self.note(regex.place, f"the regex {entity} is not used, as '{words}' does not fit it")
                return None
        return pattern

    def _values(self, meanings: dict[str, str]) -> dict[str, list[str]]:
        """Each value with its other spellings. Of two meanings of a word, a synonym's wins."""
        met = {_key(word) for pair in meanings.items() for word in pair}
        groups = {value: [value, *listing.values] for value, listing in self.synonyms.items()}
        pairs = [
            *(
                (word, value)
                for value, words in groups.items()
                if met & set(map(_key, words))
                for word in words
            ),
            *((word, value) for word, value in meanings.items() if word != value),
            *((value, value) for value in meanings.values()),
        ]
        values: dict[str, list[str]] = {}
        taken: dict[str, str] = {}
        for word, value in pairs:
            value = taken.setdefault(_key(value), value)
            values.setdefault(value, [])
            if _key(word) not in taken:
                taken[_key(word)] = value
                values[value].append(word)
        return values

    def _note_unused(self, slots: Iterable[Slot]) -> None:
        for kind, listings in (("lookup", self.lookups), ("regex", self.regexes)):
            for name in listings.keys() - self._marked.keys():
                self.note(
                    listings[name].place, f"the {kind} {name} is not used, as no example marks a {name}"
                )
        used = {_key(value) for slot in slots for value in slot.options.get("values", ())}
        for value, listing in self.synonyms.items():
            if _key(value) not in used:
                self.note(listing.place, f"the synonym {value} is not used, as no slot has that value")

    def _notes_of(self, source: str) -> tuple[str, ...]:
        own = sorted((lines, text) for (where, text), lines in self._notes.items() if where == source)
        return tuple(
            f"{source}:{first}: {text}" + (f" ({len(more) + 1} places)" if more else "")
            for (first, *more), text in own
        )


def _key(words: str) -> str:
    """The same for words that a choice takes as the same."""
    return fold(" ".join(unicodedata.normalize("NFKC", words).split()))
