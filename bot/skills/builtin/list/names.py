"""One key for all the ways, and both languages, in which a list is named."""

import re
import unicodedata

from bot.skills.builtin.limits import short

_AROUND = re.compile(r"^(?:(?:my|the|our)\b|我们?的)|(?:\blist|清单|列表|单子)$")
_USUAL = {
    "shopping": re.compile(r"shopping|grocery(?:'?s)?|groceries|购物单?|采购单?|买菜"),
    "todo": re.compile(r"(?:things )?to[ _-]?do'?s?|tasks?|chores?|待办(?:事项)?|任务"),
}


def key_of(name: str) -> str:
    """Empty if the name says nothing, as in "my list"."""
    folded = unicodedata.normalize("NFKC", short(name, 60)).casefold()
    bare = _AROUND.sub("", folded).strip()
    return next((key for key, names in _USUAL.items() if names.fullmatch(bare)), bare)
