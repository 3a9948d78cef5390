"""Finding the skills and intents files that the settings name."""

import importlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from bot.config.environment import SetupError
from bot.config.settings import Settings
from bot.skills.importer import import_skills, python_files
from bot.skills.skill import Skill
from languages import Language, enabled
from offhand._files import files_in, read_files
from router import Intent, IntentFile, IntentsError

BUILTIN = Path(__file__).with_name("builtin")
TEXTS = Path(__file__).with_name("texts")
CHANNELS = Path(__file__).parents[1] / "channels"
# Built-in skills that came after operators could already use these names. An operator's takes their place.
_GIVE_WAY = ("agenda", "routine")

Importer = Callable[[Path, list[Path]], list[Skill]]


@dataclass(frozen=True, slots=True)
class Source:
    """A skill's folder, or one file."""

    name: str
    skills: list[Skill]
    files: dict[Path, IntentFile]
    builtin: bool = False


def builtin_names() -> list[str]:
    return sorted(path.parent.name for path in BUILTIN.glob("*/en.yaml"))


def sources(settings: Settings, importer: Importer = import_skills) -> Iterator[Source]:
    """Built-in ones first, so that the operator's texts override theirs."""
    yield Source("", [], read_shipped(TEXTS, "core"), builtin=True)
    yield from map(_channel_texts, sorted(CHANNELS.glob("*/texts")))
    own = list(_own_sources(settings, importer))
    taken = {skill.name for source in own for skill in source.skills} | {source.name for source in own}
    for name in _enabled(settings.builtin_skills):
        if name in _GIVE_WAY and name in taken:
            continue
        folder = BUILTIN / name
        has_code = (folder / "skill.py").exists()
        skills = [importlib.import_module(f"bot.skills.builtin.{name}.skill").skill] if has_code else []
        yield Source(name, skills, read_shipped(folder, name), builtin=True)
    yield from own


def own_skills(settings: Settings) -> list[Skill]:
    """The skills that OFFHAND_SKILLS names."""
    return [skill for source in _own_sources(settings) for skill in source.skills]


def _own_sources(settings: Settings, importer: Importer = import_skills) -> Iterator[Source]:
    for path in settings.skills:
        if not path.exists():
            raise SetupError(f"OFFHAND_SKILLS: there is no file or folder {path}")
        found = list(_user_sources(path, importer))
        if not found:
            raise SetupError(f"OFFHAND_SKILLS: {path} holds neither a Skill nor an intents file")
        yield from found


def read_file(
    path: Path, language: str | None = None, originals: dict[str, Intent] | None = None
) -> IntentFile:
    return _read([path], language, originals)[path]


def read_folder(folder: Path, has_code: bool = False) -> dict[Path, IntentFile]:
    return _read(files_in(folder, has_code))


def read_path(path: Path) -> dict[Path, IntentFile]:
    return read_folder(path) if path.is_dir() else _read([path])


def _read(
    paths: list[Path], language: str | None = None, originals: dict[str, Intent] | None = None
) -> dict[Path, IntentFile]:
    try:
        return read_files(paths, language, originals)
    except IntentsError as error:
        raise SetupError(str(error)) from None


def _channel_texts(folder: Path) -> Source:
    """The texts that channels share and then this channel's own, each under the key `<channel>.<key>`."""
    files = {
        path: replace(
            file, replies={f"{folder.parent.name}.{key}": text for key, text in file.replies.items()}
        )
        for path, file in (
            read_shipped(CHANNELS / "texts", "channels") | read_shipped(folder, folder.parent.name)
        ).items()
    }
    return Source("", [], files, builtin=True)


def read_shipped(folder: Path, name: str) -> dict[Path, IntentFile]:
    """The English files of one part of the bot, and then each pack's texts for it."""
    files = dict(_english(folder))
    for pack in enabled().values():
        files |= _translated(folder, name, pack)
    return files


@cache
def _english(folder: Path) -> dict[Path, IntentFile]:
    """The files of examples come last, since an intent's first entry says what it does."""
    files = sorted(read_folder(folder).items(), key=lambda pair: holds_examples(pair[0]))
    return {path: _as_shipped(path, file) for path, file in files}


@cache
def _translated(folder: Path, name: str, pack: Language) -> dict[Path, IntentFile]:
    originals = {one.name: one for file in reversed(_english(folder).values()) for one in file.intents}
    files = {}
    for path in sorted(pack.texts(name), key=holds_examples):
        files[path] = _as_shipped(path, read_file(path, pack.code, originals))
        originals |= {one.name: one for one in files[path].intents}
    return files


def _as_shipped(path: Path, file: IntentFile) -> IntentFile:
    intents = (replace(one, shipped=True, training_only=holds_examples(path)) for one in file.intents)
    return replace(file, intents=tuple(intents))


def holds_examples(path: Path) -> bool:
    return "examples" in path.name.split(".")


def _enabled(chosen: tuple[str, ...] | None) -> list[str]:
    known = builtin_names()
    names = {name.lower() for name in chosen or ("all",)}
    if unknown := names - {*known, "all", "none"}:
        raise SetupError(
            f"OFFHAND_BUILTIN_SKILLS: there is no {min(unknown)}; choose from {', '.join(known)}, or none"
        )
    return [name for name in known if name in names or "all" in names]


def _user_sources(path: Path, importer: Importer) -> Iterator[Source]:
    if path.is_file():
        skills = importer(path.parent, [path]) if path.suffix == ".py" else []
        files = {} if path.suffix == ".py" else {path: read_file(path)}
    else:
        code = python_files(path)
        skills = importer(path, code) if code else []
        files = read_folder(path, has_code=bool(code))
    if skills or files:
        yield Source(skills[0].name if skills else path.resolve().stem, skills, files)
    if path.is_dir() and not skills:
        for inner in sorted(path.iterdir()):
            if inner.is_dir() and not inner.name.startswith((".", "_")):
                yield from _user_sources(inner, importer)
