"""Whether an entry from the admin API can serve. The checks raise a `Refusal` with the cause."""

import json
import re

from agent.tools.context import Caller
from bot.config.environment import SetupError
from bot.errors import Invalid, TooLarge
from bot.learning.live import Draft, drafted
from bot.skills.entries import SENTENCES, Entry, as_entry, read_entry
from bot.skills.replies import rendered
from bot.skills.safe_reply import check_safe
from bot.skills.taught import Taught, entry_of
from memory.origin import SYSTEM, Origin
from router.intents.marks import unmarked
from router.text.message import MAX_CHARACTERS

MOST_TAUGHT = 1_000
MOST_SENTENCES = 5_000
MOST_BYTES = 1 << 20
NOBODY = Caller(Origin(scope=SYSTEM, chat="trial", channel="trial", speaker="trial"))

_AS_READ = ("name", *SENTENCES, "reply", "offer")
_NAME = re.compile(r"\w[\w./-]{0,99}")
_UNPRINTABLE = re.compile(r"(?<!\\)(?:\\\\)*\\(?:u00[01].|[bf])|[\ud800-\udfff]")  # In JSON text.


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
    draft = redrafted(serving, name, None if entry == base else Taught(entry=entry, base=base))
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
    if base and serving.files.entries(name)[0].shipped:  # A built-in intent keeps its shipped sentences.
        sentences = {key: [*dict.fromkeys([*base.get(key, ()), *tidy.get(key, ())])] for key in SENTENCES}
        given = {key: value for key, value in tidy.items() if key in entry}
        return base | given | {key: texts for key, texts in sentences.items() if texts}
    # The other keys stay as they were written, so that they read back so.
    written = {key: value for key, value in entry.items() if value is not None and key not in _AS_READ}
    return base if tidy == base else {key: tidy[key] for key in _AS_READ if key in tidy} | written


def redrafted(serving: Draft, name: str, taught: Taught | None) -> Draft:
    """With this one taught, or forgotten. Raises `Invalid` if another taught intent would no longer work."""
    changed = {other: one for other, one in (serving.taught | {name: taught}).items() if one}
    if len(changed) > MOST_TAUGHT:
        raise Invalid(f"At most {MOST_TAUGHT:,} intents can be taught here. Export some to a file.")
    draft = drafted(serving.files, changed)
    for other in draft.problems.keys() - serving.problems.keys() - {name}:
        raise Invalid(f"It would break another intent: {draft.problems[other]}")
    return draft
