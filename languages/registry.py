"""Which packs there are, and which are on. Both hold for the whole process."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from pathlib import Path

import regex

from languages.language import Language, PackError

SHIPPED = Path(__file__).resolve().with_name("packs")
COMMON = Path(__file__).with_name("common")  # What all packs start from.
BASE = "en"  # It defines the built-in skills and has every text, so it is always on.

_load = cache(Language)
_installed: dict[str, Language] = {}
_enabled: dict[str, Language] = {}


def use(codes: Collection[str] | None = None, folders: Iterable[Path] = ()) -> None:
    """Turns on these languages, or all. A folder is a pack or holds packs, and may replace a shipped one."""
    found = {pack.name: _load(pack) for folder in (SHIPPED, *folders) for pack in _packs_in(folder.resolve())}
    found = {BASE: found[BASE]} | found
    if unknown := set(codes or ()) - found.keys():
        raise PackError(f"there is no pack for {min(unknown)}; choose from {', '.join(found)}")
    global _installed, _enabled
    _installed = found
    _enabled = {code: pack for code, pack in found.items() if not codes or code in (BASE, *codes)}


def installed() -> Mapping[str, Language]:
    return _installed


def enabled() -> Mapping[str, Language]:
    """By code, English first."""
    return _enabled


def language(code: str | None) -> Language:
    """English stands in for a language that is not on."""
    return _enabled.get(code or BASE) or _enabled[BASE]


def readers(text: str, code: str | None = None) -> list[str]:
    """A language for Latin letters, then one for each other script in a text: `code`, or the script's first.

    Languages of one script share spellings, as in "die" and "pain", so their words must not merge.
    """
    chosen = {pack.traits.script: pack for pack in (*reversed(_enabled.values()), language(code))}
    latin = chosen.pop(language(BASE).traits.script)
    return [latin.code, *(pack.code for pack in chosen.values() if pack.letters.search(text))]


def rule(name: str, *codes: str | None) -> re.Pattern[str]:
    """One of `rules.yaml`, which ignores case: in these languages, or else in any that is on."""
    return _compiled(name, tuple(map(language, filter(None, codes))) or tuple(_enabled.values()))


def rewritten(name: str, code: str, text: str) -> str:
    """The text after each of a rule's replacements."""
    for pattern, replacement in language(code).rules.get(name, {}).items():
        text = regex.sub(pattern, replacement, text)
    return text


@cache
def _compiled(name: str, packs: tuple[Language, ...]) -> re.Pattern[str]:
    listed = (pack.rules.get(name, []) for pack in packs)
    forms = [form for forms in listed for form in ([forms] if isinstance(forms, str) else forms)]
    return re.compile("|".join(f"(?:{form})" for form in forms) or "(?!)", re.IGNORECASE)


def _packs_in(folder: Path) -> list[Path]:
    files = [*folder.glob("language.yaml")] or sorted(folder.glob("*/language.yaml"))
    if not files:
        raise PackError(f"{folder} holds no language.yaml, and no folder that does")
    return [file.parent for file in files]


use()
