"""Get the best encoder there is for a model: cached, published, exported, or plain sentence-transformers."""

import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path

from memory.encoder.base import Encoder, Say, one_line
from memory.encoder.cache import CacheEntry
from memory.encoder.source import Source, find_source


def _to_stderr(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def load_encoder(model: str, cache_dir: Path | None = None, say: Say = _to_stderr) -> Encoder | None:
    """Load a sentence-transformers model by name or folder. None means that it cannot be had at all."""
    try:
        source = find_source(model, say)
        return _int8(source, CacheEntry(cache_dir or user_cache_path("offhand"), source), say)
    except Exception as error:
        say(f"The encoder {model!r} is not available ({one_line(error)}). Running on patterns and keywords.")
        return None


def _int8(source: Source, entry: CacheEntry, say: Say) -> Encoder:
    from memory.encoder.onnx_encoder import OnnxEncoder

    if (name := entry.name()) is None:
        with entry.locked(say):
            if entry.name() is None:
                with entry.building() as draft:
                    say("Converting the encoder to int8 ONNX ...")
                    command = [sys.executable, "-m", "memory.encoder.export", source.folder(), draft]
                    subprocess.run(command, check=True)
        name = source.name
    return OnnxEncoder(name, entry.folder)
