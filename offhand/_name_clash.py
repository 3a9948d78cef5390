"""Fails clearly when a user's own module hides one of Offhand's top-level packages."""

from importlib.util import find_spec
from pathlib import Path


def check(with_bot: bool) -> None:
    """A program that only routes may have a `bot` or an `agent` of its own."""
    for name in (*(("agent", "bot") if with_bot else ()), "languages", "memory", "router"):
        spec = find_spec(name)
        if spec and spec.origin and Path(spec.origin).parent != Path(__file__).parent.with_name(name):
            theirs = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
            raise ImportError(
                f"{theirs} hides Offhand's own package '{name}'. Rename it, for example to my_{theirs.name}."
            )
