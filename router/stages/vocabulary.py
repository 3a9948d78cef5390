"""The words that an intent knows."""

from collections.abc import Iterable, Iterator

from router.text.lexicon import phrases
from router.text.tokens import unspaced


def stem(word: str) -> str:
    """Crude, but the same for both sides: "reminders", "flipping"."""
    for ending in ("ing", "ed", "s"):
        if word.endswith(ending) and len(word) - len(ending) >= 3 and not word.endswith("ss"):
            word = word.removesuffix(ending)
            break
    word = word.removesuffix("e") if len(word) > 3 else word
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


def terms(run: tuple[str, ...]) -> Iterator[str]:
    """A Chinese character says little alone (火星, 星期), so pairs of them are what is known."""
    function = phrases("function").covered(run)
    for place, key in enumerate(run):
        if not unspaced(key):
            yield stem(key)
            continue
        if place + 1 < len(run) and unspaced(run[place + 1]):
            yield key + run[place + 1]
        beside = [p for p in (place - 1, place + 1) if 0 <= p < len(run) and p not in function]
        if not any(unspaced(run[p]) for p in beside):
            yield key


def runs(keys: tuple[str, ...], places: Iterable[int]) -> Iterator[tuple[str, ...]]:
    """The words at these ascending places, cut wherever one is skipped."""
    run: list[str] = []
    last = -2
    for place in places:
        if run and place != last + 1:
            yield tuple(run)
            run = []
        run.append(keys[place])
        last = place
    if run:
        yield tuple(run)


def known(run: tuple[str, ...], vocabulary: frozenset[str]) -> set[int]:
    places = set()
    for place, key in enumerate(run):
        if stem(key) in vocabulary:
            places.add(place)
        if place and unspaced(key) and run[place - 1] + key in vocabulary:
            places |= {place - 1, place}
    return places


def unknown(keys: tuple[str, ...], places: Iterable[int], vocabulary: frozenset[str]) -> list[str]:
    """The words at these places that are neither known nor function words."""
    left = []
    for run in runs(keys, places):
        fine = known(run, vocabulary) | phrases("function").covered(run)
        for strange in runs(run, (place for place in range(len(run)) if place not in fine)):
            left.append(("" if unspaced(strange[0]) else " ").join(strange))
    return left
