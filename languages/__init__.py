"""Language packs: the folders of data that hold every word that Offhand reads or says."""

from languages.language import Language, PackError
from languages.registry import BASE, enabled, installed, language, readers, rewritten, rule, use

__all__ = [
    "BASE",
    "Language",
    "PackError",
    "enabled",
    "installed",
    "language",
    "readers",
    "rewritten",
    "rule",
    "use",
]
