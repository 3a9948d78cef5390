"""A step's inputs may name an earlier result, or a part of it: {{s1}}, {{s1.items.0.price}}."""

import re
from collections.abc import Mapping
from typing import Any

from agent.tools.observation import as_text, cut
from agent.tools.sources import leaves

_REFERENCE = re.compile(r"\{\{\s*([\w-]+)((?:[.\[][^.\[{}\s]+)*)\s*\}\}")
_ATTEMPT = re.compile(r"(?:\{\{\s*|[{$](?!\d))([\w-]+)")  # {s1.total}, $s1, {{s1.total + 1}}
_NAME = re.compile(r"[^.\[\]{}\"']+")
_WHOLE = ("result", "output")


def referred(value: Any) -> set[str]:
    """The ids of the steps that a value names."""
    return {
        found[1] for leaf in leaves(value) if isinstance(leaf, str) for found in _REFERENCE.finditer(leaf)
    }


def misspelt(value: Any) -> set[str]:
    """What may be ids in references of another form, which a tool would get as plain text."""
    texts = (_REFERENCE.sub(" ", leaf) for leaf in leaves(value) if isinstance(leaf, str))
    return {name for text in texts for name in _ATTEMPT.findall(text)}


def resolve(value: Any, results: Mapping[str, Any]) -> Any:
    """A reference alone keeps its value's type. A result's own text is never searched for references."""
    if isinstance(value, dict):
        return {name: resolve(inner, results) for name, inner in value.items()}
    if isinstance(value, list):
        return [resolve(inner, results) for inner in value]
    if not isinstance(value, str):
        return value
    if whole := _REFERENCE.fullmatch(value.strip()):
        return part_of(results[whole[1]], whole[2])
    return _REFERENCE.sub(lambda found: as_text(part_of(results[found[1]], found[2])), value)


def part_of(data: Any, path: str, step: str = "") -> Any:
    """Raises LookupError, saying what there is. The path may begin with "result", or the step's own id."""
    for place, name in enumerate(_NAME.findall(path)):
        if isinstance(data, dict) and name in data:
            data = data[name]
        elif isinstance(data, list) and name.isdecimal() and int(name) < len(data):
            data = data[int(name)]
        elif place or name not in (step, *_WHOLE):
            raise LookupError(f"there is no {name} in {cut(as_text(data), 200)}")
    return data
