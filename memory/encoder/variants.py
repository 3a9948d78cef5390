"""Which of a repository's published int8 graphs suits this processor."""

import platform
from pathlib import Path

from memory.encoder.source import WEIGHTS, original_files

# Made for no processor in particular.
GENERAL = ["quantized", "uint8", "int8"]


def published_graph(files: list[str], processor: set[str]) -> str | None:
    # The qint8 files overflow on a processor that lacks the instructions they were made for.
    variants = [f"qint8_{feature}" for feature in ("arm64", "avx512_vnni", "avx512") if feature in processor]
    names = [f"model_{variant}.onnx" for variant in [*variants, "quint8_avx2", *GENERAL]]
    return next((path for name in names for path in (f"onnx/{name}", name) if path in files), None)


def companions(files: list[str]) -> list[str]:
    """What a published graph needs beside it: settings, the tokenizer and later modules' small weights."""
    return [file for file in original_files(files) if "/" in file or not file.endswith(WEIGHTS)]


def processor_features() -> set[str]:
    if platform.machine().lower() in ("arm64", "aarch64"):
        return {"arm64"}
    try:
        flags = set(Path("/proc/cpuinfo").read_text(errors="replace").split())
    except OSError:
        return set()
    return {name for flag, name in (("avx512_vnni", "avx512_vnni"), ("avx512bw", "avx512")) if flag in flags}
