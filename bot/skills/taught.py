"""What an operator has taught through the admin API, laid over the intents of the files."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel

from bot.config.environment import SetupError
from bot.skills.binding import bind
from bot.skills.catalog import Catalog
from bot.skills.entries import SENTENCES, TAUGHT, Entry, as_entry, cause, merged, read_entry
from bot.skills.replies import Replies
from bot.skills.sources import Source
from router import Intent, IntentFile
from router.intents.marks import unmarked

_OF_A_BUILTIN = {*SENTENCES, "reply"}
_IN_HELP = 8


class Taught(BaseModel):
    """One intent, as the operator left it."""

    entry: Entry | None  # None turns off an intent of a file or a built-in skill.
    base: Entry | None = None  # What the files had then. Their later edits are merged in.


def shown(catalog: Catalog, name: str) -> list[Intent]:
    """The entries that the API shows as one: those in the first one's language, or in none."""
    entries = catalog.entries(name)
    languages = (entries[0].language, None) if entries else ()
    return [one for one in entries if one.language in languages and not one.training_only]


def entry_of(catalog: Catalog, name: str) -> Entry | None:
    """With the reply that serves, which may stand under a file's `replies`."""
    if not (entries := shown(catalog, name)):
        return None
    entry, languages = as_entry(entries), (entries[0].language, None)
    for file in (file for source in catalog.sources if not source.builtin for file in source.files.values()):
        if name in file.replies and file.language in languages:
            entry["reply"] = file.replies[name]
    return entry


def with_taught(files: Catalog, taught: Mapping[str, Taught]) -> tuple[Catalog, dict[str, str]]:
    """Also the causes, by name, for those that are left out, as when their tool has gone."""
    intents, problems = {}, {}
    off = {name for name, one in taught.items() if one.entry is None}
    for name, one in taught.items():
        try:
            if one.entry is not None:
                intents[name] = _intent(files, one.entry, one.base)
        except SetupError as error:
            problems[name] = cause(error)
    while True:
        catalog = files.revised(list(_sources(files, intents)), off) if intents or off else files
        failed = {name: fault for name, one in intents.items() if (fault := catalog.fault_of(one))}
        if not failed:
            return catalog, problems
        problems |= failed
        intents = {name: one for name, one in intents.items() if name not in failed}


def _intent(files: Catalog, entry: Entry, base: Entry | None) -> Intent:
    own, now = shown(files, entry["name"]), entry_of(files, entry["name"])
    entry = merged(base or {}, entry, now) if now else entry
    intent = read_entry(entry, own[0].language if own else None)
    if now and own[0].shipped:
        if fixed := [
            key for key in entry | now if key not in _OF_A_BUILTIN and entry.get(key) != now.get(key)
        ]:
            raise SetupError(f"{intent.name} is built in, so '{fixed[0]}' cannot change; teach a new intent")
        known = {text for key in SENTENCES for text in now.get(key, ())}
        intent = replace(
            intent,
            patterns=tuple(text for text in intent.patterns if text not in known),
            examples=tuple(text for text in intent.examples if text not in known),
            reply=None if intent.reply == now.get("reply") else intent.reply,
        )
    bind(intent, intent, files.skills.values())
    for text in filter(None, (intent.reply, intent.offer)):
        Replies().add(intent.name, None, text, f"{TAUGHT}:1")
    return replace(intent, imported=bool(own) and own[0].imported and intent.tool == intent.name)


def _sources(files: Catalog, intents: Mapping[str, Intent]) -> Iterator[Source]:
    """A taught entry takes the place of the files' own, and comes after a built-in one."""
    own = {name: shown(files, name) for name in intents}
    own = {name: entries for name, entries in own.items() if entries and not entries[0].shipped}
    places = {id(one): None for entries in own.values() for one in entries[1:]}
    swaps = places | {id(entries[0]): intents[name] for name, entries in own.items()}

    def swapped(file: IntentFile) -> IntentFile:
        return replace(file, intents=tuple(filter(None, (swaps.get(id(one), one) for one in file.intents))))

    for source in files.sources:
        yield replace(source, files={path: swapped(file) for path, file in source.files.items()})
    new = [one for name, one in intents.items() if one.examples and not files.entries(name)]
    samples = ", ".join(f"“{unmarked(one.examples[0])}”" for one in new[:_IN_HELP])
    yield Source(TAUGHT, [], {Path(TAUGHT): IntentFile(None, samples, (), (), {}, {})})
    for name, one in intents.items():
        # Its reply comes last of all, since a file's `replies` would override it otherwise.
        changed = one.reply and one.reply != (entry_of(files, name) or {}).get("reply")
        replies = {name: one.reply} if one.reply and changed else {}
        file = IntentFile(one.language, None, () if name in own else (one,), (), replies, {})
        yield Source("", [], {Path(TAUGHT): file})
