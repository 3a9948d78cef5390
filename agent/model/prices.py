"""The tokens that a call used, and their cost: by the operator's prices, else by those of genai-prices."""

import ipaddress
import logging
import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from memory.usage import Tally

log = logging.getLogger(__name__)

# Models whose weights are not published. Wherever one of them answers, its maker is being paid.
_HOSTED_ONLY = re.compile(
    r"(?:^|[/.])((?:gpt-[3-9]|chatgpt|o\d|claude|gemini|grok|deepseek-(?:chat|reasoner)).*)"
)
_PRIVATE_NAME = re.compile(r"[^.]*|.*\.(local|localhost|lan|internal|home\.arpa|ts\.net)")


class Pricing:
    """Prices the calls to one model on one server."""

    def __init__(self, model: str, url: str, rates: Sequence[float] | None) -> None:
        self._model = model
        self._rates = (0, 0, 0) if rates is None and model.endswith(":free") else rates
        self._listing = None if self._rates else _find_listing(model, url)
        self._warned = False

    def priced(self, tokens: Tally) -> Tally:
        if self._rates:
            fresh, cached, output = self._rates
            cost = tokens.input_tokens * fresh + tokens.cached_tokens * cached + tokens.output_tokens * output
        elif self._listing:
            cost = _list_price(tokens, *self._listing)
        else:
            if not self._warned:
                self._warned = True
                log.warning(
                    "No price is known for %s, so only the token caps limit it. Give one in OFFHAND_PRICES.",
                    self._model,
                )
            return tokens + Tally(unpriced_calls=1)
        return tokens + Tally(microdollars=math.ceil(round(cost, 6)))


def _find_listing(model: str, url: str) -> tuple[str, str | None] | None:
    """The name and server under which the price list knows a model. No server stands for the maker's own."""
    untagged = model.partition(":")[0]  # anthropic/claude-sonnet-4.6:nitro
    bare = untagged.rpartition("/")[2]  # models/gemini-2.5-flash
    listings: list[tuple[str, str | None]] = [(model, url), (untagged, url), (bare, url)]
    if hosted := _HOSTED_ONLY.search(untagged):
        listings.append((hosted[1], None))
    elif ":" not in model and not _is_private(urlsplit(url).hostname or ""):  # "name:tag" is Ollama's form.
        listings.append((bare, None))
    for listing in listings:
        with suppress(LookupError, ValueError):
            _list_price(Tally(), *listing)
            return listing
    return None


def _list_price(tokens: Tally, model: str, url: str | None) -> float:
    from genai_prices import Usage, calc_price

    usage = Usage(
        input_tokens=tokens.input_tokens + tokens.cached_tokens,
        cache_read_tokens=tokens.cached_tokens,
        output_tokens=tokens.output_tokens,
    )
    return float(calc_price(usage, model, provider_api_url=url).total_price * 1_000_000)


def _is_private(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return bool(_PRIVATE_NAME.fullmatch(host))


def count_tokens(usage: Mapping[str, Any], sent: int, written: int) -> Tally:
    """The server's own figures, or else an estimate from the bytes sent and written."""
    prompt = _count(usage, "prompt_tokens")
    cached = _count(usage.get("prompt_tokens_details"), "cached_tokens") or _count(
        usage, "prompt_cache_hit_tokens"
    )
    # Some servers count reasoning in the total only.
    output = max(_count(usage, "completion_tokens"), _count(usage, "total_tokens") - prompt if prompt else 0)
    prompt = prompt or _estimate(sent)
    cached = min(cached, prompt)
    return Tally(
        model_calls=1,
        input_tokens=prompt - cached,
        cached_tokens=cached,
        output_tokens=output or _estimate(written),
    )


def _count(figures: Any, name: str) -> int:
    value = figures.get(name) if isinstance(figures, Mapping) else None
    return int(value) if isinstance(value, int | float) and 0 < value < 1e9 else 0


def _estimate(size: int) -> int:
    """Four bytes a token fits English, and roughly Chinese too."""
    return (size + 3) // 4
