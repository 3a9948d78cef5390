"""Reading a server's complaint. A status alone misleads: exhausted billing is a 429, a bad key a 400."""

import json
import re
from contextlib import suppress
from typing import Any

from agent.model.errors import Kind, ModelError

_CREDIT = re.compile(
    r"insufficient[_ ](quota|balance|credit)|credit_balance_exhausted|(spend|usage)_limit_exceeded"
    r"|credit balance is too low"
)
_KEY = re.compile(
    r"invalid[_ ]api[_ ]key|api[_ ]key (is )?(not valid|invalid|expired)|valid api key|authentication_error"
)
_OVERFLOW = re.compile(
    r"context[_ ](length|size|window)|prompt is too long|input token count.*exceeds"
    r"|maximum (model|prompt) length"
)
_BUSY = re.compile(r"rate[_ ]limit|slow_down|overloaded")
_MARKUP = re.compile(r"<[^<>]*>")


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
    wait = float(retry_after) if retry_after and re.fullmatch(r"\d+(\.\d+)?", retry_after) else None
    return ModelError(
        _kind(status, said.lower()), f"HTTP {status}: {said or 'no reason given'}", retry_after=wait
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
