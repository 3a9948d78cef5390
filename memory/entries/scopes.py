"""Checking a scope that an operator typed."""

import re

_SCOPE = re.compile(r"global|[a-z][a-z-]*:[^\0\ud800-\udfff]{1,300}")


def checked_scope(scope: str) -> str:
    if not _SCOPE.fullmatch(scope):
        raise ValueError(
            f"{scope[:60]!r} is not a scope. Use global, or one such as api:ann, telegram:42 or terminal:ann"
        )
    return scope
