"""One key for all the ways, and both languages, in which a list is named."""

import re
import unicodedata
from collections.abc import Collection
from difflib import SequenceMatcher

from bot.skills.builtin.limits import short
from bot.skills.builtin.matching import terms
from offhand import ToolError

_AROUND = re.compile(r"^(?:(?:my|the|our)\b|我们?的)|(?:\blist|清单|列表|单子)$")
_USUAL = {
    "shopping": re.compile(r"shopping|grocery(?:'?s)?|groceries|[购够][物务]单?|采购单?|买菜"),
    "todo": re.compile(r"(?:things )?to[ _-]?do'?s?|tasks?|chores?|[待代]办(?:事项)?|任务"),
}


def key_of(name: str) -> str:
    """Empty if the name says nothing, as in "my list"."""
    folded = unicodedata.normalize("NFKC", short(name, 60)).casefold()
    bare = _AROUND.sub("", folded).strip()
    return next((key for key, names in _USUAL.items() if names.fullmatch(bare)), bare)


def key_among(name: str, existing: Collection[str]) -> str:
    """The list that a name means, though it be misspelt. One that may be a slip or a new word raises."""
    key = key_of(name)
    if key in existing or key in _USUAL or not key or re.search(r"\d|(?<!\S)\S(?!\S)", key):
        return key  # "Week 2" and "plan b" are no slips.
    known = {name: key_of(name) for name in (*_USUAL, "grocery", "groceries", *existing)}
    likeness, nearest = max((SequenceMatcher(None, key, other).ratio(), other) for other in known)
    swapped = likeness >= 0.75 and sorted(key) == sorted(nearest)
    # A letter too many or too few in a long name is a slip. Another letter may make another word.
    if swapped or terms(key) == terms(nearest) or (likeness >= 0.92 and len(key) != len(nearest)):
        return known[nearest]
    if likeness >= (0.8 if known[nearest] in _USUAL else 0.85):
        raise ToolError(
            f"there is no {key} list, but {known[nearest]} is spelt much like it",
            code="similar_name",
            suggestion="Ask which is meant. To start the new list, first call add with no items.",
        )
    return key
