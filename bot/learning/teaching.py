"""An operator's changes to the intents. Each is checked, and then stored as a version."""

import asyncio
import hashlib
import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from agent.tools.context import Caller
from bot.config.environment import SetupError
from bot.errors import Invalid, NotFound, TooLarge
from bot.learning import versions
from bot.learning.examples import StoredExample
from bot.learning.live import Draft, drafted
from bot.learning.turn_labels import label_turns
from bot.learning.updater import RouterUpdater
from bot.learning.versions import Cause, Version
from bot.skills.entries import SENTENCES, Entry, as_entry, read_entry
from bot.skills.replies import rendered
from bot.skills.safe_reply import check_safe
from bot.skills.taught import Taught, entry_of
from bot.turns.record import Turn
from bot.turns.routing import Routing
from memory.origin import SYSTEM, Origin
from memory.store import Conflict, Store
from router.catalogue import signature
from router.intents.marks import unmarked
from router.text.message import MAX_CHARACTERS, read

MOST_TAUGHT = 1_000
MOST_SENTENCES = 5_000
MOST_BYTES = 1 << 20
NOBODY = Caller(Origin(scope=SYSTEM, chat="trial", channel="trial", speaker="trial"))

_AS_READ = ("name", *SENTENCES, "reply", "offer")
_NAME = re.compile(r"\w[\w./-]{0,99}")
_UNPRINTABLE = re.compile(r"(?<!\\)(?:\\\\)*\\(?:u00[01].|[bf])|[\ud800-\udfff]")  # In JSON text.

Change = Callable[[Entry | None], Entry | None]


def tag(entry: Entry | None) -> str:
    """It differs whenever the entry does."""
    return hashlib.sha256(json.dumps(entry, sort_keys=True).encode()).hexdigest()[:20]


def entry_in(draft: Draft, name: str) -> Entry | None:
    """None if there is no such intent, or it is off. One that is left out is given, so it can be mended."""
    taught = draft.taught.get(name)
    as_written = taught and (name in draft.problems or taught.base == entry_of(draft.files, name))
    return taught.entry if taught and (as_written or not taught.entry) else entry_of(draft.catalog, name)


class Teaching:
    """Its methods raise a `Refusal` with the cause. When one returns, this process serves the change."""

    def __init__(self, store: Store, updater: RouterUpdater, routing: Routing) -> None:
        self._store, self._updater, self._routing = store, updater, routing
        self._changing = asyncio.Lock()

    async def serving(self) -> Draft:
        await self._updater.sync()
        return self._updater.live.serving

    async def get(self, name: str) -> Entry | None:
        return entry_in(await self.serving(), name)

    async def change(self, name: str, change: Change) -> Version:
        """`change` gets the entry or None, and gives the new one, or None to delete it.

        It runs again if someone else made a version meanwhile, so no change is lost.
        """

        def taught(serving: Draft) -> tuple[Cause, Taught | None]:
            old = entry_in(serving, name)
            if (entry := change(old)) is not None:
                return "edit", checked(serving, name, entry).taught.get(name)
            if old is None:
                raise NotFound(f"There is no intent {name[:200]}.")
            return "deletion", Taught(entry=None) if serving.files.entries(name) else None

        return await self._publish(name, taught)

    async def add_examples(self, name: str, examples: Sequence[str]) -> Version:
        def added(entry: Entry | None) -> Entry:
            if entry is None:
                raise NotFound(f"There is no intent {name[:200]}.")
            return entry | {"examples": [*entry.get("examples", ()), *examples]}

        return await self.change(name, added)

    async def reset(self, name: str) -> Version:
        """Back to what its file or built-in skill says."""

        def forgotten(serving: Draft) -> tuple[Cause, None]:
            if not serving.files.entries(name):
                raise NotFound(f"No file or built-in skill has an intent {name[:200]}.")
            return "reset", None

        return await self._publish(name, forgotten)

    async def label(self, turns: Sequence[Turn], intent: str | None, marked: str | None = None) -> Version:
        """Makes them learned examples, which are erased with their users. None labels them background."""
        await self._updater.sync()
        version = await label_turns(self._store, self._routing, turns, intent, marked)
        await self._updater.sync()
        return version

    async def _publish(self, name: str, make: Callable[[Draft], tuple[Cause, Taught | None]]) -> Version:
        async with self._changing:
            while True:
                serving, old = await self.serving(), self._updater.current
                cause, taught = await asyncio.to_thread(make, serving)
                if taught == serving.taught.get(name):
                    return old
                draft = await asyncio.to_thread(_with, serving, name, taught)
                added = added_examples(serving, draft, name)
                gone = await asyncio.to_thread(contradicted, self._updater.learned, name, added)
                with suppress(Conflict):
                    version = await versions.teach(self._store, old, cause, name, taught, gone)
                    await self._updater.sync()
                    return version


def checked(serving: Draft, name: str, entry: Entry) -> Draft:
    """What would serve with this entry. Raises `Invalid` with the first thing that is wrong."""
    base = entry_of(serving.files, name)
    try:
        entry = _tidied(serving, name, entry)
        for what in ("reply", "offer"):
            if what in entry and entry[what] != (base or {}).get(what):
                check_safe(entry[what], what)
    except SetupError as error:
        raise Invalid(str(error)) from None
    draft = _with(serving, name, None if entry == base else Taught(entry=entry, base=base))
    if name in draft.problems:
        raise Invalid(draft.problems[name])
    intent = draft.catalog.entries(name)[0]
    reworded = "reply" in entry and entry["reply"] != (base or {}).get("reply")
    if reworded and not (intent.slots or draft.catalog.calls_a_tool(intent)):
        try:  # It needs nothing of a message, so a failure would be the same for every user.
            rendered(entry["reply"], NOBODY, intent.arguments)
        except Exception as error:
            raise Invalid(f"the reply fails: {error}") from None
    return draft


def _tidied(serving: Draft, name: str, entry: Entry) -> Entry:
    if entry.get("name", name) != name:
        raise Invalid(f"name: the entry is called {str(entry['name'])[:100]}, but its address says {name}")
    try:
        catalog, text = serving.catalog, json.dumps(entry, ensure_ascii=False, allow_nan=False)
    except (ValueError, RecursionError):
        raise Invalid("the entry holds an infinite number, or is nested too deep") from None
    if _UNPRINTABLE.search(text):
        raise Invalid("the entry holds a control character or half a surrogate pair")
    if len(text.encode()) > MOST_BYTES:
        raise TooLarge(f"An entry may have {MOST_BYTES:,} bytes.")
    if not catalog.entries(name):
        if not _NAME.fullmatch(name):
            raise Invalid("name: use up to 100 letters, digits, '.', '_', '-' and '/', such as hours.ask")
        if name in catalog.replies and name not in catalog.tool_names:
            raise Invalid(f"name: {name} is one of the bot's own texts; choose another")
    tidy, base = as_entry([read_entry({"name": name} | entry)]), entry_of(serving.files, name) or {}
    if any(len(tidy.get(key, ())) > MOST_SENTENCES for key in SENTENCES):
        raise TooLarge(f"An entry may have {MOST_SENTENCES:,} examples, and as many patterns.")
    for example in set(tidy.get("examples", ())) - set(base.get("examples", ())):
        if len(unmarked(example)) > MAX_CHARACTERS:
            raise Invalid(f"example '{example[:60]}': the router reads at most {MAX_CHARACTERS} characters")
    if base and serving.files.entries(name)[0].shipped:  # It is only ever added to.
        sentences = {key: [*dict.fromkeys([*base.get(key, ()), *tidy.get(key, ())])] for key in SENTENCES}
        given = {key: value for key, value in tidy.items() if key in entry}
        return base | given | {key: texts for key, texts in sentences.items() if texts}
    # The other keys stay as they were written, so that they read back so.
    written = {key: value for key, value in entry.items() if value is not None and key not in _AS_READ}
    return base if tidy == base else {key: tidy[key] for key in _AS_READ if key in tidy} | written


def added_examples(before: Draft, after: Draft, name: str) -> list[str]:
    old, new = ((entry_in(draft, name) or {}).get("examples", ()) for draft in (before, after))
    known = set(map(unmarked, old))
    return [text for text in map(unmarked, new) if text not in known]


def contradicted(learned: Sequence[StoredExample], name: str, examples: Sequence[str]) -> set[str]:
    """The keys of the labels that give these words another meaning. The operator's later word counts."""
    words = {signature(read(text)) for text in examples} if learned else set()
    return {one.key for one in learned if one.example.intent != name and one.example.signature in words}


def _with(serving: Draft, name: str, taught: Taught | None) -> Draft:
    """Raises `Invalid` if another taught intent would no longer work."""
    changed = {other: one for other, one in (serving.taught | {name: taught}).items() if one}
    if len(changed) > MOST_TAUGHT:
        raise Invalid(f"At most {MOST_TAUGHT:,} intents can be taught here. Export some to a file.")
    draft = drafted(serving.files, changed)
    for other in draft.problems.keys() - serving.problems.keys() - {name}:
        raise Invalid(f"It would break another intent: {draft.problems[other]}")
    return draft
