"""Get the best encoder there is for a model: cached, published, exported, or plain sentence-transformers."""

import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from memory.encoder.base import Encoder, EncoderError, Say, UnavailableError, one_line
from memory.encoder.cache import CacheEntry
from memory.encoder.child import UnfitError, prepare_in_child
from memory.encoder.source import Source, find_source, original_files
from memory.encoder.variants import companions, processor_features, published_graph

# An entry with this file records why the model cannot be exported, so that no later start tries again.
UNFIT = "unfit.txt"


def _to_stderr(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def load_encoder(model: str, cache_dir: Path | None = None, say: Say = _to_stderr) -> Encoder | None:
    """Load a sentence-transformers model by name or folder. None means that it cannot be had at all."""
    try:
        source = find_source(model, say)
        try:
            return _int8(source, CacheEntry(cache_dir or user_cache_path("offhand"), source), say)
        except UnavailableError:
            raise
        except Exception as error:
            encoder = _torch(source)
            say(f"Serving {model} through sentence-transformers, which is slower. No int8: {one_line(error)}")
            return encoder
    except Exception as error:
        say(f"The encoder {model!r} is not available ({one_line(error)}). Running on patterns and keywords.")
        return None


def _int8(source: Source, entry: CacheEntry, say: Say) -> Encoder:
    if encoder := _cached(entry):
        return encoder
    if not find_spec("onnx"):  # Before a download that would be in vain.
        raise UnavailableError("this image cannot prepare an encoder; build it with --build-arg KEEP_TORCH=1")
    with entry.locked(say):
        # Another process may have done the work while this one waited.
        if encoder := _cached(entry):
            return encoder
        if entry.folder.exists():
            say("The cached encoder is damaged or out of date, and will be rebuilt.")
        if not _adopt(source, entry, say):
            _export(source, entry, say)
        if encoder := _cached(entry):
            return encoder
    raise EncoderError(f"the files in {entry.folder} do not open")


def _cached(entry: CacheEntry) -> Encoder | None:
    name = entry.name()
    if name is None:
        return None
    if (entry.folder / UNFIT).exists():
        cause = (entry.folder / UNFIT).read_text(encoding="utf-8")
        raise EncoderError(f"the export failed (delete {entry.folder} to try again): {cause}")
    from memory.encoder.onnx_encoder import OnnxEncoder

    # Whole files can still be refused, by another version of ONNX Runtime.
    with suppress(Exception):
        return OnnxEncoder(name, entry.folder)
    return None


def _adopt(source: Source, entry: CacheEntry, say: Say) -> bool:
    graph = published_graph(source.files, processor_features())
    if graph is None:
        return False
    try:
        folder = source.fetch([*companions(source.files), graph])
        say(f"Preparing the published {graph} of {source.location}. This happens once.")
        with entry.building() as draft:
            prepare_in_child(folder, draft, graph, say)
    except EncoderError as error:
        say(f"The published {graph} cannot be used: {error}")
        return False
    return True


def _export(source: Source, entry: CacheEntry, say: Say) -> None:
    folder = source.fetch(original_files(source.files))
    say(f"Converting {source.location} to int8 ONNX. This happens once, and takes about half a minute.")
    try:
        with entry.building() as draft:
            prepare_in_child(folder, draft, None, say)
    except UnfitError as error:
        with entry.building() as draft:
            (draft / UNFIT).write_text(str(error), encoding="utf-8")


def _torch(source: Source) -> Encoder:
    # The files first: importing torch takes seconds, which a missing model should not cost.
    folder = source.fetch(original_files(source.files))
    from memory.encoder.torch_encoder import TorchEncoder

    return TorchEncoder(source.name, folder)
