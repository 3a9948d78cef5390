"""One key for all the ways, and all the languages, in which a list is named."""

import re
import unicodedata
from collections.abc import Collection
from difflib import SequenceMatcher

from bot.skills.builtin.limits import short
from bot.skills.builtin.matching import terms
from languages import BASE, enabled, language, readers, rule
from offhand import ToolError

USUAL = ("shopping", "todo")


def key_of(name: str, code: str) -> str:
    """Empty if the name says nothing, as in "my list"."""
    folded = _folded(name)
    own = [BASE, *readers(folded, code)]
    bare = rule("around_a_list", *own).sub("", folded).strip()
    # Another language's name counts only with its word for a list: "courses" is English too.
    others = ((other, rule("around_a_list", other).sub("", folded).strip()) for other in enabled())
    readings = [*((each, bare) for each in own), *(pair for pair in others if pair[1] != folded)]
    return next(
        (key for each, words in readings for key in USUAL if rule(f"{key}_list", each).fullmatch(words)),
        bare,
    )


def key_among(name: str, existing: Collection[str], code: str) -> str:
    """The list that a name means, though it be misspelt. One that may be a slip or a new word raises."""
    # A list keeps the key that it was given in another language, or before its own had a pack.
    key = next((key for key in (_folded(name), key_of(name, BASE)) if key in existing), key_of(name, code))
    if key not in existing:
        key = next((old for old in existing if key_of(old, code) == key), key)
    if key in existing or key in USUAL or not key or re.search(r"\d|(?<!\S)\S(?!\S)", key):
        return key  # "Week 2" and "plan b" are no slips.
    usual = (word for each in (BASE, code) for word in language(each).rules.get("usual_lists", []))
    known = {word: key_of(word, code) for word in usual} | {other: other for other in existing}
    likeness, nearest = max((SequenceMatcher(None, key, other).ratio(), other) for other in known)
    swapped = likeness >= 0.75 and sorted(key) == sorted(nearest)
    # A letter too many or too few in a long name is a slip. Another letter may make another word.
    if swapped or terms(key, code) == terms(nearest, code) or (likeness >= 0.92 and len(key) != len(nearest)):
        return known[nearest]
    if likeness >= (0.8 if known[nearest] in USUAL else 0.85):
        raise ToolError(
            f"there is no {key} list, but {known[nearest]} is spelt much like it",
            code="similar_name",
            suggestion="Ask which is meant. To start the new list, first call add with no items.",
        )
    return key


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", short(name, 60)).casefold()
