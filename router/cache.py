"""Fits and their parts, in the user's cache folder. None is made from a user's text."""

from contextlib import suppress

from router.encoder import Encoder
from router.folder import Folder
from router.router import Router


def lessons() -> Folder:
    """The parts of fits, one for each tool."""
    return Folder("lessons")


def fit_cached(router: Router, encoder: Encoder) -> bytes:
    """Loads the router's fit, having made it if need be."""
    fits, key = Folder("routers"), router.fingerprint(encoder.name)
    with suppress(ValueError):  # A missing or damaged file is only a miss.
        router.load(fitted := fits.get(key) or b"")
        return fitted
    router.load(fitted := router.fit(encoder, cache=lessons()))
    fits.put(key, fitted)
    return fitted
