"""How a model call fails, and the reading of a server's error response."""

import json
import re
from contextlib import suppress
from typing import Any, Literal

from memory.usage import Tally

Kind = Literal["down", "busy", "credit", "key", "overflow", "rejected"]

_CREDIT = re.compile(
    r"insufficient[_ ](quota|balance|credit)|credit_balance_exhausted|(spend|usage)_limit_exceeded"
    r"|credit balance is too low|key limit exceeded"
)
_KEY = re.compile(
    r"invalid[_ ]api[_ ]key|api[_ ]key (is )?(not valid|invalid|expired)|valid api key|authentication_error"
)
_OVERFLOW = re.compile(
    r"context[_ ](length|size|window)|prompt is too long|input token count.*exceeds"
    r"|maximum (model|prompt) length"
)
_BUSY = re.compile(r"rate[_ ]limit|slow_down|overloaded")
_MODERATED = re.compile(r"moderation|flagged|guardrail")
_RETRY_DELAY = re.compile(r"'retryDelay': '(\d+(?:\.\d+)?)s'")
_MARKUP = re.compile(r"<[^<>]*>")


class ModelError(Exception):
    """No answer came. The message is the cause, for the operator, and holds no key."""

    def __init__(self, kind: Kind, message: str, *, status: int = 0, retry_after: float = 0) -> None:
        super().__init__(message)
        self.kind = kind
        self.status = status  # 0 unless the server sent an error.
        self.retry_after = retry_after


class MalformedOutput(Exception):
    """An answer came, and was paid for, but does not fit the schema. The message says how."""

    def __init__(self, message: str, usage: Tally) -> None:
        super().__init__(message)
        self.usage = usage


class CapReached(Exception):
    """A daily cap is used up: the speaker's own if `personal`, else the whole bot's."""

    def __init__(self, setting: str, *, personal: bool) -> None:
        super().__init__(f"the daily cap {setting} is reached; it starts afresh at 00:00 UTC")
        self.personal = personal


def failure(status: int, body: Any, retry_after: str | None = None) -> ModelError:
    """The error for an HTTP status and its body. Status 200 is an error inside a reply or a stream."""
    error = _unwrap(body)
    if isinstance(error, dict):
        if status == 200:
            codes = (str(error.get(name)) for name in ("code", "status"))
            status = next((int(code) for code in codes if re.fullmatch(r"[45]\d\d", code)), status)
        said = _describe(error)
    else:
        said = _MARKUP.sub(" ", str(error or "")[:20_000])
    said = " ".join(said.split()).encode(errors="replace").decode()
    # Gemini sends no Retry-After, and gives the delay among the error's details.
    wait = re.fullmatch(r"(\d+(?:\.\d+)?)", retry_after or "") or _RETRY_DELAY.search(str(error))
    message = f"HTTP {status}: {said or 'no reason given'}"
    return ModelError(
        _kind(status, said.lower()), message, status=status, retry_after=float(wait[1]) if wait else 0
    )


def _unwrap(body: Any) -> Any:
    if isinstance(body, str):
        with suppress(ValueError):
            body = json.loads(body)
    if isinstance(body, list) and body:
        body = body[0]
    return body.get("error") or body if isinstance(body, dict) else body


def _describe(error: dict[str, Any]) -> str:
    if not isinstance(message := error.get("message"), str):
        return json.dumps(error, ensure_ascii=False)
    labels = dict.fromkeys(
        error[name] for name in ("type", "code", "param") if isinstance(error.get(name), str)
    )
    # A gateway puts the provider's own words here.
    upstream = error["metadata"].get("raw", "") if isinstance(error.get("metadata"), dict) else ""
    return f"{message} {upstream}" + (f" ({', '.join(labels)})" if labels else "")


def _kind(status: int, said: str) -> Kind:
    """The status alone misleads: exhausted billing can be a 429, a bad key a 400, and moderation a 403."""
    if status == 403 and _MODERATED.search(said):
        return "rejected"
    if status == 402 or _CREDIT.search(said):
        return "credit"
    if status in (401, 403) or _KEY.search(said):
        return "key"
    if status == 413 or (status != 429 and _OVERFLOW.search(said)):
        return "overflow"
    if status in (429, 529) or _BUSY.search(said):
        return "busy"
    if status >= 500 or status in (408, 409) or (status == 200 and "invalid_request" not in said):
        return "down"
    return "rejected"
