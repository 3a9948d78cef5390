"""Reply texts by key and language."""

import logging
from collections.abc import Mapping, Sized
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, meta
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from agent.tools.context import Caller
from bot.config.environment import SetupError
from bot.skills.filters import FILTERS
from languages import BASE, enabled

log = logging.getLogger(__name__)

MOST_REPEATED = 10_000
LONGEST_REPLY = 1_000_000


class _Bounded(SandboxedEnvironment):
    """A slot's number must not make a text of any length, as in `{{ "*" * stars }}`."""

    intercepted_binops = frozenset({"*"})

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        for part, times in ((left, right), (right, left)):
            if isinstance(part, Sized) and len(part) * times > MOST_REPEATED:
                raise OverflowError(f"'*' may make at most {MOST_REPEATED:,} characters")
        return left * right


_environment = _Bounded(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
_environment.filters.update(FILTERS)


@lru_cache(maxsize=4_096)
def _template(text: str) -> Template:
    return _environment.from_string(text)


def rendered(text: str, caller: Caller, values: Mapping[str, Any]) -> str:
    now = datetime.now(caller.zone or UTC)
    given = {
        "profile": caller.profile,
        "said": "",
        "languages": list(enabled()),
        **values,
        "now": now,
        "language": caller.language,
    }
    whole = ""
    for piece in _template(text).generate(given):
        if len(whole := whole + piece) > LONGEST_REPLY:
            raise OverflowError(f"it is over {LONGEST_REPLY:,} characters long")
    return whole.strip()


def variables(text: str) -> set[str]:
    """What a text needs beyond what every text is given."""
    return meta.find_undeclared_variables(_environment.parse(text)) - {
        "profile",
        "now",
        "language",
        "languages",
        "said",
    }


class Replies:
    def __init__(self) -> None:
        self._texts: dict[str, list[tuple[str | None, str]]] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def add(self, key: str, language: str | None, text: str, place: str | None = None) -> None:
        """A later text overrides an earlier one. With `place`, a mistake in it stops the start."""
        try:
            if place:
                _template(text)
        except TemplateSyntaxError as error:
            raise SetupError(
                f"{place}: the reply for {key} is not a valid template: {error.message}"
            ) from None
        self._texts.setdefault(key, []).insert(0, (language, text))

    def render(self, key: str, caller: Caller, values: Mapping[str, Any]) -> str:
        """If a text fails, the one that it overrode serves. Raises LookupError when none does."""
        texts = self._texts.get(key, [])
        for _, text in sorted(
            texts, key=lambda pair: 0 if pair[0] in (caller.language, None) else 1 if pair[0] == BASE else 2
        ):
            try:
                return rendered(text, caller, values)
            except Exception as error:
                log.error("The reply for %s failed: %s: %s", key, type(error).__name__, error)
        raise LookupError(f"no reply text serves {key}")
