"""The operator's intents as one intents file."""

from collections.abc import Sequence
from dataclasses import replace

import yaml

from bot.learning.examples import Example
from bot.learning.live import Draft
from bot.skills.entries import Entry, as_entry
from bot.skills.taught import entry_of
from languages import BASE
from router import Intent
from router.intents.marks import MARK, fault_in


def as_yaml(serving: Draft, learned: Sequence[Example]) -> str:
    """Those of the files and those taught, with additions to built-in ones, and what was learned."""
    catalog = serving.catalog
    names = {one.name for one in catalog.intents}
    entries = [entry for name in sorted(names) if (entry := _entry(serving, name, learned))]
    files = [file for source in catalog.sources if not source.builtin for file in source.files.values()]
    replies = {k: text for file in files if file.language in (None, BASE) for k, text in file.replies.items()}
    background = [text for file in files for text in file.background]
    more = {
        "background": [*dict.fromkeys([*background, *(one.text for one in learned if one.intent is None)])],
        "replies": {key: text for key, text in replies.items() if not catalog.entries(key)},
    }
    # An intents file can say neither of these, and they must not vanish without a word.
    notes = [f"{name} is turned off" for name, one in serving.taught.items() if one.entry is None]
    notes += [f"{name} is left out: {cause}" for name, cause in serving.problems.items()]
    waiting = [entry for entry in entries if catalog.unanswered(entry["name"])]
    notes += [f"{entry['name']} is left out, as it has no reply or tool yet" for entry in waiting]
    document = {"intents": [entry for entry in entries if entry not in waiting]}
    document |= {key: value for key, value in more.items() if value}  # type: ignore[misc]
    text = yaml.safe_dump(document, allow_unicode=True, sort_keys=False, width=1_000)
    return "".join(f"# {' '.join(note.split())}\n" for note in notes) + text


def _entry(serving: Draft, name: str, learned: Sequence[Example]) -> Entry | None:
    first, *_ = entries = serving.catalog.entries(name)
    own, reply = (
        [one for one in entries if not one.shipped],
        (entry_of(serving.catalog, name) or {}).get("reply"),
    )
    if first.shipped:  # It says which tool is meant, for a file that is read by itself.
        own.insert(0, replace(first, patterns=(), examples=()))
    entry = as_entry(own) | ({"reply": reply} if reply else {})
    if examples := [*entry.get("examples", ()), *_learned(first, entry, learned)]:
        entry["examples"] = [*dict.fromkeys(examples)]
    if not first.shipped:
        return entry
    if reply == first.reply:  # A file's reply would stand for every language.
        entry.pop("reply", None)
    return entry if {"patterns", "examples", "reply"} & entry.keys() else None


def _learned(intent: Intent, entry: Entry, learned: Sequence[Example]) -> list[str]:
    """An entry marks its slots in all of its examples or in none."""
    given = entry.get("examples", ())
    marks = not given or any(MARK.search(text) for text in given)
    own = (one for one in learned if one.intent == intent.name and one.readable and not intent.follows)
    return [text for one in own if not fault_in(text := one.taught if marks else one.text, marks)]
