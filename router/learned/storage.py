"""Fitted parts as bytes: plain arrays in a zip, with a description of how they nest. Nothing is pickled."""

import io
import json
import math
import struct
import zipfile
import zlib
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np

from router.classifier.rows import Array

ALIGNMENT = 64
ZIP_HEADER = struct.Struct("<26xHH")  # It ends with the lengths of the name and of the extra field.


def pack(value: object) -> bytes:
    arrays: dict[str, Any] = {}

    def describe(part: Any) -> Any:
        if isinstance(part, np.ndarray):
            arrays[name := f"array{len(arrays)}"] = part
            return {"array": name}
        if is_dataclass(part):
            return {type(part).__name__: [describe(getattr(part, field.name)) for field in fields(part)]}
        return {"dict": {key: describe(inner) for key, inner in part.items()}} if type(part) is dict else part

    head, buffer = json.dumps(describe(value)).encode(), io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, array in {"head": np.frombuffer(head, np.uint8), **arrays}.items():
            member = zipfile.ZipInfo(f"{name}.npy")
            # An extra field of zeros aligns the array, so that it can be used where it lies.
            gap = -(buffer.tell() + ZIP_HEADER.size + len(member.filename) + 4) % ALIGNMENT
            member.extra = struct.pack(f"<HH{gap}x", 0xD935, gap)
            with archive.open(member, "w") as file:
                np.save(file, array, allow_pickle=False)
    return buffer.getvalue()


def unpack(data: bytes, *classes: type) -> Any:
    """`classes` are the dataclasses that it may hold. Raises ValueError if `data` is damaged."""
    named = {one.__name__: one for one in classes}

    def build(part: Any, arrays: dict[str, Array]) -> Any:
        if not isinstance(part, dict):
            return part
        [(kind, content)] = part.items()
        if kind == "dict":
            return {key: build(inner, arrays) for key, inner in content.items()}
        return arrays[content] if kind == "array" else named[kind](*(build(one, arrays) for one in content))

    try:
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
        saved = {member.filename.removesuffix(".npy"): _view(data, member) for member in members}
        return build(json.loads(saved["head"].tobytes()), saved)
    except Exception as error:  # A damaged zip raises errors of many unrelated kinds.
        raise ValueError(f"the fitted router is damaged: {error}") from error


def _view(data: bytes, member: zipfile.ZipInfo) -> Array:
    """Read-only, and not a copy: a fit's bytes are kept anyway, for each new router to load."""
    start = member.header_offset + ZIP_HEADER.size + sum(ZIP_HEADER.unpack_from(data, member.header_offset))
    if zlib.crc32(memoryview(data)[start : start + member.file_size]) != member.CRC:
        raise ValueError(f"{member.filename} fails its checksum")
    file = io.BytesIO(data)
    file.seek(start)
    np.lib.format.read_magic(file)
    shape, fortran, dtype = np.lib.format.read_array_header_1_0(file)
    flat = np.frombuffer(data, dtype, math.prod(shape), file.tell())
    return np.require(flat, requirements="A").reshape(shape, order="F" if fortran else "C")
