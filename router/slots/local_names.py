"""What languages other than English call places: "Londres", or "в Москве"."""

import re
from collections import ChainMap
from collections.abc import Callable
from functools import cache

from languages import Language, enabled, language
from router.slots.gazetteer import Entry, Gazetteer, entries_of, gazetteer, key_of, tables_key
from router.slots.geonames import cities
from router.slots.grammar import fold, grammar
from router.slots.packed import Packed, Tables, cached_tables
from router.slots.place_index import named, reach, region_of

# GeoNames does not say which language a name is in. Latin ones of smaller towns are mostly noise.
LEAST_PEOPLE = 100_000
_WORD = re.compile(r"[^\W\d_]+")


class LocalNames(Gazetteer):
    """The gazetteer, with the names that the packs of one script add to it."""

    def __init__(self, packs: tuple[Language, ...]) -> None:
        base = gazetteer()
        tables = cached_tables(tables_key([*self.packs(), *packs]), lambda: _LocalIndex(packs).tables())
        self.states, self._zones, self.usual = {}, base._zones, base.usual
        self.names = ChainMap(Packed(tables["names"], entries_of), base.names)  # type: ignore[arg-type]
        self.aliases = Packed(tables["aliases"], Entry._make).unpacked()
        self._reach = Packed(tables["reach"], int)
        self._stem, self._stems = _stemmer(packs), Packed(tables["stems"], entries_of)

    def find(self, text: str) -> tuple[Entry, ...]:
        """The entries bear the name by which they were found."""
        found, key = super().find(text), key_of(text)
        if found and not (key in self.aliases and (self._stem or " " in key)):
            # The listed spelling may be that of another language, so the user's own is kept.
            typed, english = text.title() if text.islower() else text, gazetteer().lookup(key)
            return tuple(one if one in english else one._replace(name=typed) for one in found)
        if found or not self._stem:
            return found
        return self._stems.get(_stemmed(text, self._stem)) or self._stems.get(key_of(text), ())

    def reach_of(self, word: str) -> int:
        return max(super().reach_of(word), 3 if self._stem else 0)


class _LocalIndex:
    """Builds the tables of `LocalNames`."""

    def __init__(self, packs: tuple[Language, ...]) -> None:
        base = gazetteer()
        self._known = base.places.unpacked()
        self.names = dict(self._known)
        self.aliases: dict[str, Entry] = {}
        self._stem = _stemmer(packs)
        self._stems: dict[str, tuple[Entry, ...]] = {}
        self._add_cities(packs)
        for pack in packs:
            for country in base.countries.values():
                self._add_local(pack.locale.territories.get(country.country, country.name), country)
            words = grammar(pack.code).typed
            for name, target in words["region"].items():
                city = named(self._known, target)
                zones = base.zones(city.country, city.region)
                self._add_local(name, region_of(name, city.country, city.region, zones))
            usual = {target: name for name, target in reversed(words["place_alias"].items())}
            for name, target in words["place_alias"].items():
                spelt = usual[target] if pack.traits.inflects_names else name
                self.aliases[key_of(name)] = named(self._known, target)._replace(name=spelt)
                self._stems[_stemmed(name, self._stem)] = (self.aliases[key_of(name)],)
        self.aliases = {key: entry for key, entry in base.aliases.items() if len(key) > 3} | self.aliases

    def tables(self) -> Tables:
        return {
            "names": {key: found for key, found in self.names.items() if found is not self._known.get(key)},
            "aliases": self.aliases,
            "stems": self._stems,
            "reach": reach((*self.names, *self.aliases)),
        }

    def _add_cities(self, packs: tuple[Language, ...]) -> None:
        latin = packs[0].traits.script == "Latin"
        letters = "".join(pack.traits.alphabet for pack in packs)
        spelt = re.compile(f"[{letters} '-]{{{4 if latin else 3},}}" if letters else ".+")
        for city in cities():
            if latin and city["population"] < LEAST_PEOPLE:
                continue
            spot = city["latitude"], city["longitude"]
            entry = next((one for one in self.names[key_of(city["name"])] if one[-2:] == spot), None)
            if entry is None:
                continue
            names = [
                name
                for name in city["alternatenames"]
                if name.isascii() <= latin and spelt.fullmatch(name.lower())
            ]
            # Of the spellings that share a key, the first stays.
            for name in sorted(names, key=lambda name: (len(name), name)):
                if packs[0].letters.match(name) and not (name.islower() or name.isupper()):
                    self._add_local(name, entry)

    def _add_local(self, name: str, entry: Entry) -> None:
        keys = [(self.names, key_of(name))]
        if self._stem:
            # "Киев" is its own stem, though a stemmer takes its end for a case's.
            keys += [(self._stems, _stemmed(name, self._stem)), (self._stems, key_of(name))]
        for table, key in keys:
            if all(other[1:] != entry[1:] for other in table.get(key, ())):
                table[key] = (*table.get(key, ()), entry._replace(name=name))


def _stemmer(packs: tuple[Language, ...]) -> Callable[[str], str] | None:
    return next((pack.stem for pack in packs if pack.traits.inflects_names), None)


def _stemmed(name: str, stem: Callable[[str], str] | None) -> str:
    return key_of(_WORD.sub(lambda word: stem(word[0]), fold(name)) if stem else name)


_local = cache(LocalNames)


def places_for(code: str | None, text: str = "") -> Gazetteer:
    """The names that a speaker of this language uses, or those of the text's script if it is another."""
    pack = language(code)
    if not text.isascii() and not pack.letters.search(text):
        pack = next((other for other in enabled().values() if other.letters.search(text)), pack)
    if pack in Gazetteer.packs():
        return gazetteer()
    same = (other for other in enabled().values() if other.traits.script == pack.traits.script)
    return _local(tuple(other for other in same if other not in Gazetteer.packs()))
