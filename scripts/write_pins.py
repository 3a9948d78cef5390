"""Rewrite constraints.txt from this environment: what pyproject.toml asks for, and all that it needs."""

import re
import sys
import tomllib
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

ROOT = Path(__file__).resolve().parent.parent
HEADER = "# The versions that Offhand is tested with. `make pins` writes this file.\n"


def declared() -> list[Requirement]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [line for lines in project["optional-dependencies"].values() for line in lines]
    return applicable(project["dependencies"] + extras, set())


def applicable(lines: list[str], extras: set[str]) -> list[Requirement]:
    return [
        requirement
        for requirement in map(Requirement, lines)
        if not requirement.marker or any(requirement.marker.evaluate({"extra": e}) for e in {"", *extras})
    ]


def installed_versions(requirements: list[Requirement]) -> dict[str, str]:
    versions: dict[str, str] = {}
    seen = set()
    while requirements:
        requirement = requirements.pop()
        name = canonicalize_name(requirement.name)
        if (key := (name, frozenset(requirement.extras))) in seen:
            continue
        seen.add(key)
        try:
            package = distribution(name)
        except PackageNotFoundError:
            sys.exit(f"{name} is required but not installed. Install it into .venv first.")
        # Without a local tag such as +cpu, which other platforms do not have.
        versions[name] = Version(package.version).public
        requirements += applicable(package.requires or [], requirement.extras)
    return versions


def pin(name: str, version: str) -> str:
    """A release that refuses an early 3.11, such as Debian 12's, is not forced on it."""
    least = re.search(r">=\s*(3\.11\.[1-9]\d*)", distribution(name).metadata.get("Requires-Python", ""))
    return f"{name}=={version}" + (f'; python_full_version >= "{least[1]}"\n' if least else "\n")


if __name__ == "__main__":
    pins = "".join(pin(name, version) for name, version in sorted(installed_versions(declared()).items()))
    (ROOT / "constraints.txt").write_text(HEADER + pins, encoding="utf-8")
