"""Reading intents from files, for the bot and for the router alone. It imports nothing of the bot."""

import logging
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from languages import installed
from memory.decoding import Undecodable, read_file
from offhand._tables import has_header, intents_of_table
from router import Intent, IntentFile, IntentsError
from router.intents.document import load
from router.intents.nodes import Node, mistakes_in
from router.intents.rasa import is_rasa, read_rasa
from router.intents.reader import intents_of

log = logging.getLogger(__name__)

TABLES = (".csv", ".tsv")
SUFFIXES = (".yaml", ".yml", ".json", *TABLES)
_OUR_KEYS = re.compile(rb"\b(intents|replies)\"?\s*:|^nlu:", re.MULTILINE)
_FOR_TESTING = {"eval", "routes", "test", "tests", "valid", "validation"}


def read_files(
    paths: Iterable[Path], language: str | None = None, originals: Mapping[str, Intent] | None = None
) -> dict[Path, IntentFile]:
    """Intents files, tables and Rasa's files. It logs what it cannot use, and raises IntentsError."""
    files: dict[Path, IntentFile] = {}
    rasa: dict[str, Node] = {}
    for path in paths:
        text, source = _text(path), str(path)
        # Not any two letters: hr.yaml need not be Croatian.
        named = language or next((word for word in _words(path)[-1:] if word in installed()), None)
        if path.suffix.lower() in TABLES or (path.suffix.lower() not in SUFFIXES and has_header(text)):
            files[path] = intents_of_table(text, source, named)
            continue
        with mistakes_in(source):
            if is_rasa(root := load(text, source)):
                rasa[source] = root
            else:
                files[path] = intents_of(root, source, named, originals)
    files |= {Path(source): file for source, file in read_rasa(rasa, language).items()}
    for note in (note for file in files.values() for note in file.notes):
        log.warning("%s", note)
    # Imports come first, so that an intents file's texts override theirs.
    return dict(sorted(files.items(), key=lambda pair: not any(one.imported for one in pair[1].intents)))


def files_in(folder: Path, has_code: bool = False) -> list[Path]:
    """Those that hold intents. Code may keep data of its own beside it."""
    found = [path for path in sorted(folder.iterdir()) if path.suffix.lower() in SUFFIXES]
    return [path for path in found if not path.name.startswith((".", "~")) and _is_ours(path, has_code)]


def _is_ours(path: Path, has_code: bool) -> bool:
    if path.suffix.lower() not in TABLES:
        named = not has_code or path.stem in ("en", "zh") or "intent" in path.stem
        return named or _OUR_KEYS.search(path.read_bytes().replace(b"\0", b"")) is not None
    if _FOR_TESTING.intersection(_words(path.with_name(path.name.lower()))):
        return False  # A router must not learn from the table that measures it.
    if has_code or "intent" in path.stem:
        return "intent" in path.stem
    try:
        if has_header(_text(path)):
            return True
    except IntentsError:
        pass
    log.warning("%s is left out, as it has no header row with the columns text and intent", path)
    return False


def _words(path: Path) -> list[str]:
    return re.split("[._ -]", path.stem)


def _text(path: Path) -> str:
    try:
        return read_file(path)
    except Undecodable as error:
        raise IntentsError(str(error)) from None
