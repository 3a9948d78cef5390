"""Builds the tables of the world's cities (GeoNames, over 15,000 people), countries and larger regions."""

import json
import re
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import Any, NamedTuple

from languages import Language, PackError
from router.slots.geonames import cities, data
from router.slots.grammar import fold, grammar_of
from router.slots.packed import Tables

HAN = re.compile("[一-鿿]{2,}")
_SHORT_WORDS = {"saint": "st", "fort": "ft", "mount": "mt"}
_CAPITAL_WEIGHT = 3
MAX_WORDS = 5
MAX_HAN = 9


class Entry(NamedTuple):
    name: str
    country: str
    region: str  # GeoNames' first-level code; "" for a country.
    zone: str  # "" for a country or a region.
    weight: int  # Population, and more for a capital.
    latitude: float = 0  # Only a city has these.
    longitude: float = 0

    def holds(self, other: "Entry") -> bool:
        return self.country == other.country and self.region in ("", other.region)


def key_of(name: str) -> str:
    """The name without case, accents or punctuation."""
    name = fold(name)
    if not name.isascii():
        name = "".join(char for char in unicodedata.normalize("NFD", name) if not unicodedata.combining(char))
    if name.isalpha():
        return name
    words = name.replace("-", " ").replace(".", "").replace("'", "").replace("&", "and").split()
    return " ".join(_SHORT_WORDS.get(word, word) for word in words)


def named(names: Mapping[str, tuple[Entry, ...]], target: str) -> Entry:
    """The largest place of a name, as the packs write it: "Barcelona/ES"."""
    name, _, country = target.partition("/")
    entries = [entry for entry in names.get(key_of(name), ()) if country in ("", entry.country)]
    if not entries:
        raise PackError(f"a pack names the place {target}, which GeoNames spells otherwise or lacks")
    return max(entries, key=lambda entry: (bool(country and entry.zone), entry.weight))


def region_of(name: str, country: str, code: str, zones: Counter[str]) -> Entry:
    return Entry(name, country, code, "", max(zones.total(), 10**7))


def reach(keys: Iterable[str]) -> dict[str, int]:
    """The most words in a name, by its first word or first two characters."""
    most: dict[str, int] = {}
    for key in filter(None, keys):
        han = HAN.match(key)
        opening, length = (key[:2], len(key)) if han else (key.partition(" ")[0], key.count(" ") + 1)
        most[opening] = max(most.get(opening, 0), min(length, MAX_HAN if han else MAX_WORDS))
    return most


class PlaceIndex:
    def __init__(self, packs: list[Language]) -> None:
        self._packs = packs
        self.names: dict[str, tuple[Entry, ...]] = {}
        self.aliases: dict[str, Entry] = {}
        self.usual: dict[str, str] = {}
        self.countries: dict[str, Entry] = {}
        self.states: dict[str, Entry] = {}
        self.zones: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._city_suffixes = [end for pack in packs for end in grammar_of(pack).words.get("city_suffix", ())]
        countries = json.loads(data("countries.json").read_bytes())
        for city in cities():
            self._add_city(city, countries[city["countrycode"]]["capital"])
        self._add_countries(countries)
        for code, state in json.loads(data("us_states.json").read_bytes()).items():
            self.states[code.lower()] = self._add_region(state["name"], "US", code)
        for pack in packs:
            self._add_pack(grammar_of(pack).words)

    def tables(self) -> Tables:
        return {
            "names": self.names,
            "aliases": self.aliases,
            "usual": self.usual,
            "countries": self.countries,
            "states": self.states,
            "zones": {"/".join(area): zones for area, zones in self.zones.items()},
            "reach": reach((*self.names, *self.aliases)),
        }

    def _add(self, name: str, entry: Entry) -> None:
        key = key_of(name)
        if entry not in (known := self.names.get(key, ())):
            self.names[key] = (*known, entry)

    def _add_city(self, city: dict[str, Any], capital: str) -> None:
        name, people = city["name"], city["population"]
        country, region, zone = map(
            sys.intern, (city["countrycode"], city["admin1code"] or "?", city["timezone"])
        )
        weight = people * (_CAPITAL_WEIGHT if name == capital else 1)
        entry = Entry(name, country, region, zone, weight, city["latitude"], city["longitude"])
        self._add(name, entry)
        self.zones[country, ""][zone] += people
        self.zones[country, region][zone] += people
        if people >= 50_000 or country == "CN":
            for other in [name for name in city["alternatenames"] if name >= "一" and HAN.fullmatch(name)]:
                self._add(other[:-1] if len(other) > 2 and other[-1] in self._city_suffixes else other, entry)

    def _add_countries(self, countries: dict[str, Any]) -> None:
        locales = [pack.locale.territories for pack in self._packs]
        for code, country in countries.items():
            if (code, "") in self.zones:
                entry = Entry(country["name"].strip(), code, "", "", max(country["population"], 10**8))
                self.countries[code] = entry
                for name in {entry.name, *(names[code] for names in locales if code in names)}:
                    self._add(name, entry)

    def _add_region(self, name: str, country: str, code: str) -> Entry:
        self._add(name, entry := region_of(name, country, code, self.zones[country, code]))
        return entry

    def _add_pack(self, words: dict[str, dict[str, str]]) -> None:
        for name, target in words["region"].items():
            city = named(self.names, target)
            self._add_region(name if HAN.match(name) else name.title(), city.country, city.region)
        for name, target in words["place_alias"].items():
            self.aliases[key_of(name)] = named(self.names, target)
        for name, usual in (*words.get("other_name", {}).items(), *_districts(words)):
            entries = (self.aliases[usual],) if usual in self.aliases else self.names[usual]
            self.aliases[name] = max(entries, key=lambda entry: entry.weight)
            self.usual[name] = usual


def _districts(words: dict[str, dict[str, str]]) -> Iterator[tuple[str, str]]:
    """Each way to name a district, with its city. Only one that is listed with its suffix may stand alone."""
    for (district, city), suffix in product(
        words.get("district", {}).items(), words.get("district_suffix", ())
    ):
        bare, joints = district.removesuffix(suffix), ("", *words["district_joint"])
        yield from ((f"{city}{joint}{bare}{end}", city) for joint in joints for end in ("", suffix))
        if district != bare:
            yield district, city
