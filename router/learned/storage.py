"""Fitted parts as bytes: plain arrays in a zip, with a description of how they nest. Nothing is pickled."""

import io
import json
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np

from router.classifier.rows import Array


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
    np.savez(buffer, head=np.frombuffer(head, np.uint8), **arrays)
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
        saved = dict(np.load(io.BytesIO(data), allow_pickle=False))
        return build(json.loads(saved["head"].tobytes()), saved)
    except Exception as error:  # A damaged zip raises errors of many unrelated kinds.
        raise ValueError(f"the fitted router is damaged: {error}") from error
