"""`offhand ingest`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.runner import run

if TYPE_CHECKING:
    from bot.config.settings import Settings


def ingest(
    paths: Annotated[
        list[Path],
        typer.Argument(help="Text, Markdown, HTML, CSV, Word, Excel or PDF files, or folders of them."),
    ],
    scope: Annotated[str, typer.Option(help="Whose notes they become. Everyone reads global.")] = "global",
    encoding: Annotated[
        str | None,
        typer.Option(help="The text files' encoding, such as cp1252 or gbk. By default it is guessed."),
    ] = None,
) -> None:
    """Turn documents into notes and FAQ entries. A file replaces the earlier import of the same name."""
    from memory.entries.scopes import checked_scope

    try:
        checked_scope(scope)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--scope") from error
    files = _files(paths)
    run(lambda settings: _import(settings, files, scope, encoding))


def _files(paths: Sequence[Path]) -> dict[str, Path]:
    """By document name: a file's own, or its path from the folder that was given."""
    from memory.ingest import KINDS

    files: dict[str, Path] = {}
    for given in paths:
        if not given.exists():
            raise typer.BadParameter(f"{given} does not exist")
        found = list(_documents_in(given)) if given.is_dir() else [(given.name, given)]
        if not found:
            raise typer.BadParameter(f"{given} holds no {KINDS} file")
        for name, path in found:
            if not files.setdefault(name, path).samefile(path):
                raise typer.BadParameter(f"{files[name]} and {path} would replace each other. Rename one")
    return files


def _documents_in(folder: Path) -> Iterator[tuple[str, Path]]:
    from memory.ingest import KINDS, SUFFIXES

    for path in sorted(folder.rglob("*")):
        inner = path.relative_to(folder)
        if path.is_file() and not any(part.startswith((".", "~$")) for part in inner.parts):
            if path.suffix.lower() in SUFFIXES:
                yield inner.as_posix(), path
            else:
                _say(f"Skipped {path}: not {KINDS}.")


async def _import(settings: "Settings", files: dict[str, Path], scope: str, encoding: str | None) -> None:
    """A file that cannot be read does not stop the others."""
    from memory import ingest as library
    from memory.encoder import Embedder, load_encoder
    from memory.service import Memory
    from memory.store import open_store

    store = await open_store(settings.data_dir, settings.redis_url)
    memory = Memory(store, Embedder(load_encoder(settings.encoder, say=_say)))
    all_read = True
    try:
        await memory.start(_say)
        for name, path in files.items():
            try:
                with path.open("rb") as file:
                    data = file.read(library.LARGEST_FILE + 1)
                done = await library.ingest(memory, scope, name, data, encoding)
            except (library.Unreadable, OSError) as error:
                _say(f"Cannot read {path}: {error.strerror}." if isinstance(error, OSError) else str(error))
                all_read = False
            else:
                notes = f"{done.notes} note{'s' * (done.notes != 1)}"
                told = f"{done.name}: {notes} in {scope}{', replacing the earlier import' * done.replaced}."
                if done.questions:
                    told += (
                        f" {done.questions} question{'s' * (done.questions != 1)} will be answered directly."
                    )
                if done.encoding:
                    told += f" Read as {done.encoding}." + " If that is wrong, give --encoding." * (
                        not encoding
                    )
                typer.echo(told)
    finally:
        memory.embedder.close()
        await store.close()
    if not all_read:
        raise typer.Exit(1)


def _say(message: str) -> None:
    typer.echo(message, err=True)
