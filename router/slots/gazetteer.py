"""Looks up places by name, in tables that are built once and then kept in the cache folder."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import babel

from languages import BASE, Language, installed
from languages.registry import COMMON
from router.slots.geonames import CITIES, data
from router.slots.packed import Packed, cached_tables
from router.slots.place_index import HAN, Entry, PlaceIndex, key_of

__all__ = ["HAN", "Entry", "Gazetteer", "gazetteer", "key_of"]

_BUILDERS = ("place_index.py", "local_names.py", "grammar.py", "packed.py")


class Gazetteer:
    def __init__(self) -> None:
        tables = cached_tables(tables_key(self.packs()), lambda: PlaceIndex(self.packs()).tables())
        self.places = Packed(tables["names"], entries_of)
        self.names: Mapping[str, tuple[Entry, ...]] = self.places  # With a language's own, in a subclass.
        self.aliases = Packed(tables["aliases"], Entry._make).unpacked()  # The packs' names have no rivals.
        self.usual = Packed(tables["usual"], str)  # What services call an alias: 北京 for 海淀区.
        self.countries = Packed(tables["countries"], Entry._make)
        self.states = Packed(tables["states"], Entry._make).unpacked()  # By postal code.
        self._zones: Mapping[str, Counter[str]] = Packed(tables["zones"], Counter)
        self._reach = Packed(tables["reach"], int)

    @staticmethod
    def packs() -> list[Language]:
        """Those whose names are always at hand. With no spaces, a script needs its names to find words."""
        return [pack for pack in installed().values() if pack.code == BASE or pack.traits.script == "Han"]

    def find(self, text: str) -> tuple[Entry, ...]:
        return self.lookup(key_of(text))

    def reach_of(self, word: str) -> int:
        """The most words in a name, by its first word or first two characters. Most words start none."""
        return self._reach.get(word, 0)

    def lookup(self, key: str) -> tuple[Entry, ...]:
        return (self.aliases[key],) if key in self.aliases else self.names.get(key, ())

    def zones(self, country: str, region: str) -> Counter[str]:
        """The people of an area, by time zone."""
        return self._zones.get(f"{country}/{region}", Counter())


def entries_of(rows: list[list[Any]]) -> tuple[Entry, ...]:
    return tuple(map(Entry._make, rows))


def tables_key(packs: Iterable[Language]) -> str:
    """It changes with all that the tables of these packs are made from."""
    files = [Path(__file__).with_name(name) for name in _BUILDERS]
    files += [pack.folder / "language.yaml" for pack in installed().values()]
    digest = hashlib.sha256(f"{babel.__version__} {data(CITIES).stat().st_size}".encode())
    for folder in (COMMON, *(pack.folder for pack in packs)):
        digest.update(folder.name.encode())
        files += sorted(folder.glob("slots/*.yaml"))
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()


@cache
def gazetteer() -> Gazetteer:
    return Gazetteer()
