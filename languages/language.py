"""One language, as its pack describes it."""

import re
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import regex
import Stemmer
import yaml
from pydantic import AfterValidator, BaseModel, ConfigDict, TypeAdapter, ValidationError

if TYPE_CHECKING:
    from babel import Locale

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # Every scalar stays text: "no", "on", "08".
Table = dict[str, list[str]] | list[str]


class PackError(ValueError):
    """A mistake in a pack, as one line that starts with the file."""


class Traits(BaseModel):
    """The keys of `language.yaml`. docs/languages.md explains them."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    script: Annotated[str, AfterValidator(str.title)] = "Latin"
    alphabet: str = ""
    spaced: bool = True
    stemmer: str | None = None
    folds: str = ""
    contractions: dict[str, str] = {}
    endings: dict[str, str] = {}
    clitics: list[str] = []
    spellings: dict[str, str] = {}
    heads: list[str] = []
    elisions: bool = False
    inflects_names: bool = False
    from_cldr: list[str] = ["small", "ordinal", "month", "weekday", "time_unit", "unit"]
    formats: dict[str, str] = {}


class SlotFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    words: dict[str, Table] = {}
    phrases: dict[str, str | list[str]] = {}


class Language:
    """A pack's folder, which is named by its language's code. Each file is read when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self.code = folder.name
        self.folder = folder

    @cached_property
    def traits(self) -> Traits:
        traits: Traits = read(self.folder / "language.yaml", Traits)
        return traits

    @cached_property
    def locale(self) -> "Locale":
        from babel import Locale

        return Locale.parse(self.code)

    @cached_property
    def letters(self) -> "regex.Pattern[str]":
        """Matches a letter of its script."""
        return regex.compile(rf"\p{{{self.traits.script}}}")

    @cached_property
    def folds(self) -> dict[int, str]:
        """The letters that count as others, as "é" does where people leave out accents."""
        return {ord(pair[0]): pair[-1] for pair in self.traits.folds.split()}

    def respelt(self, word: str) -> str:
        """As it is typed on a keyboard that lacks the language's letters: "fuenf"."""
        return word if word.isascii() else "".join(self.traits.spellings.get(char, char) for char in word)

    @cached_property
    def stem(self) -> Callable[[str], str]:
        return Stemmer.Stemmer(self.traits.stemmer, 0).stemWord if self.traits.stemmer else str

    @cached_property
    def lists(self) -> dict[str, str]:
        """The comma-separated phrases of `words.yaml`, by their purpose."""
        lists: dict[str, str] = read(self.folder / "words.yaml", dict[str, str])
        return lists

    @cached_property
    def rules(self) -> dict[str, Any]:
        """The regular expressions of `rules.yaml`, for all that reads text besides the router."""
        rules: dict[str, Any] = read(self.folder / "rules.yaml", dict[str, Any])
        return rules

    @cached_property
    def slot_files(self) -> list[SlotFile]:
        return [read(path, SlotFile) for path in sorted(self.folder.glob("slots/*.yaml"))]

    @cached_property
    def background(self) -> tuple[str, ...]:
        """Messages that no built-in skill should take."""
        lines = text_of(self.folder / "background.txt").splitlines()
        return tuple(line for line in lines if line.strip() and not line.startswith("#"))

    def texts(self, name: str) -> list[Path]:
        """Its intents files for one built-in skill, or for one other part of the bot."""
        paths = [*self.folder.glob(f"texts/{name}.yaml"), *sorted(self.folder.glob(f"texts/{name}.*.yaml"))]
        return [path for path in paths if path.stat().st_size]


def text_of(path: Path) -> str:
    """A file that a pack lacks is empty."""
    try:
        return path.read_text(encoding="utf-8-sig") if path.exists() else ""
    except UnicodeDecodeError:
        raise PackError(f"{path}: save the file as UTF-8") from None


def _filled(data: Any) -> Any:
    """A key with nothing after it is as good as left out."""
    return {key: value for key, value in data.items() if value != ""} if isinstance(data, dict) else data


def read(path: Path, shape: Any) -> Any:
    try:
        return TypeAdapter(shape).validate_python(_filled(yaml.load(text_of(path), LOADER) or {}))
    except yaml.YAMLError as error:
        problem = re.sub(r'\s+(?:in "<\w+ string>", )?', " ", str(error))
        raise PackError(f"{path}: not valid YAML: {problem}") from None
    except ValidationError as error:
        first = error.errors()[0]
        raise PackError(f"{path}: {'.'.join(map(str, first['loc'][:2]))}: {first['msg']}") from None
