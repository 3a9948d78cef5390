"""Checking a scope that an operator typed."""

import re

_SCOPE = re.compile(r"global|[a-z][a-z-]*:[^\0\ud800-\udfff]{1,300}")


def is_scope(scope: str) -> bool:
    return _SCOPE.fullmatch(scope) is not None


def checked_scope(scope: str) -> str:
    if not is_scope(scope):
        raise ValueError(
            f"{scope[:60]!r} is not a scope. Use global, or one such as api:ann, telegram:42 or terminal:ann"
        )
    return scope
