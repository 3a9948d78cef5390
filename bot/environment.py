"""Reading settings from the environment and `.env`."""

import codecs
import io
import os
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from dotenv.parser import parse_stream
from pydantic import BaseModel, ValidationError

M = TypeVar("M", bound=BaseModel)


class SetupError(Exception):
    """Something that the operator must mend before the bot can start. The message is one line."""


def read_environment(dotenv: Path = Path(".env")) -> dict[str, str]:
    """The environment wins over the file. An empty value counts as unset."""
    values: dict[str, str] = {}
    if dotenv.is_file():
        for binding in parse_stream(io.StringIO(read_text(dotenv))):
            if binding.error or (binding.key and binding.value is None):
                blank = binding.original.string.count("\n", 0, -len(binding.original.string.lstrip()))
                raise SetupError(f"{dotenv}:{binding.original.line + blank}: this line is not NAME=value")
            if binding.key:
                values[binding.key.upper()] = binding.value or ""
    return {name: value.strip() for name, value in (values | dict(os.environ)).items() if value.strip()}


def read_text(path: Path) -> str:
    """As editors save it: UTF-8 or, from Windows, UTF-16, with any line ends."""
    try:
        data = path.read_bytes()
        text = data.decode(
            "utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
        )
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise SetupError(f"{path}:{line}: this is not UTF-8 text; save the file as UTF-8") from None
    if "\0" in text:
        raise SetupError(f"{path}: this is not UTF-8 text; save the file as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def names_of(model: type[BaseModel], prefix: str) -> dict[str, str]:
    """Each field's name in the environment."""
    return {name: field.alias or prefix + name.upper() for name, field in model.model_fields.items()}


def from_environment(model: type[M], prefix: str, environment: Mapping[str, str]) -> M:
    """A mistake names its setting but never shows the value, which may be a key."""
    names = names_of(model, prefix)
    values = {field: environment[name] for field, name in names.items() if name in environment}
    try:
        return model.model_validate(values, by_name=True, by_alias=False)
    except ValidationError as error:
        fault = error.errors()[0]
        problem = "must be set" if fault["type"] == "missing" else fault["msg"].removeprefix("Value error, ")
        place = str(fault["loc"][0]) if fault["loc"] else None
        raise SetupError(f"{names.get(place, place)}: {problem}" if place else problem) from None
