"""An intent as plain data, in the shape of an intents file's entry."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from bot.config.environment import SetupError
from router import Intent, IntentsError, Slot, parse_intents

Entry = dict[str, Any]

TAUGHT = "taught"  # Stands where a file's name would.
SENTENCES = ("patterns", "examples")


def as_entry(intents: Sequence[Intent]) -> Entry:
    """Entries of one name as one, which reads back the same. The first says what it does."""
    first = intents[0]
    slots = {name: slot for one in intents for name, slot in one.slots.items()}
    slots |= {name: slot for one in reversed(intents) for name, slot in one.slots.items() if not slot.implied}
    imported = any(one.imported for one in intents)  # Its marks alone would not give its slots again.
    entry = {
        "name": first.name,
        "tool": first.tool if first.tool != first.name else None,
        "arguments": dict(first.arguments),
        "slots": {name: _slot(slot) for name, slot in slots.items() if imported or not slot.implied},
        **{key: [*dict.fromkeys(text for one in intents for text in getattr(one, key))] for key in SENTENCES},
        "reply": next((one.reply for one in reversed(intents) if one.reply), None),
        "precision": max(one.precision or 0 for one in intents),
        "follows": list(first.follows),
        "offer": first.offer,
    }
    strict, usually = any(one.strict for one in intents), bool(slots or entry["tool"])
    return {key: value for key, value in entry.items() if value} | (
        {"strict": strict} if strict != usually else {}
    )


def _slot(slot: Slot) -> str | Entry:
    more = {key: list(getattr(slot, key)) for key in ("after", "before", "excludes") if getattr(slot, key)}
    given = {key: getattr(slot, key) for key in ("ask", "carry") if getattr(slot, key)}
    fields = {**slot.options, **({} if slot.required else {"required": False}), **given, **more}
    return {"type": slot.type, **fields} if fields else slot.type


def read_entry(entry: Entry, language: str | None = None) -> Intent:
    """By the reader of intents files. Raises SetupError with the cause."""
    return _read(json.dumps({"intents": [entry]}, ensure_ascii=False), language)


@lru_cache(2_000)  # Each change reads all the taught entries again.
def _read(text: str, language: str | None) -> Intent:
    try:
        return parse_intents(text, TAUGHT, language).intents[0]
    except IntentsError as error:
        raise SetupError(cause(error)) from None


def cause(error: Exception) -> str:
    """Without the file and line, which a taught entry does not have."""
    return re.sub(rf"^{TAUGHT}:\d+: ", "", str(error))


def merged(base: Entry, ours: Entry, theirs: Entry) -> Entry:
    """A three-way merge: `theirs`, with the changes that lead from `base` to `ours`."""
    if base == theirs:
        return ours
    entry = {key: (theirs if ours.get(key) == base.get(key) else ours).get(key) for key in ours | theirs}
    for key in SENTENCES:
        removed = set(base.get(key, ())) - set(ours.get(key, ()))
        removed |= set(base.get(key, ())) - set(theirs.get(key, ()))
        texts = dict.fromkeys([*theirs.get(key, ()), *ours.get(key, ())])
        entry[key] = [text for text in texts if text not in removed]
    return {key: value for key, value in entry.items() if value not in (None, [])}
