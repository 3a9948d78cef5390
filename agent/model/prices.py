"""What a model's tokens cost: the operator's figures, else those that ship with genai-prices."""

import logging
import math
from collections.abc import Sequence
from contextlib import suppress

from memory.usage import Tally

log = logging.getLogger(__name__)


class Tariff:
    def __init__(self, model: str, url: str, rates: Sequence[float] | None) -> None:
        self._model = model
        self._url = url
        self._rates = rates
        self._warned = False
        self._microdollars(Tally())  # Loads the price list now, not while a user waits.

    def priced(self, tokens: Tally) -> Tally:
        cost = self._microdollars(tokens)
        if cost is not None:
            return tokens + Tally(microdollars=math.ceil(round(cost, 6)))
        if not self._warned:
            self._warned = True
            log.warning(
                "No price is known for %s, so only the token caps limit it. Give one in OFFHAND_PRICES.",
                self._model,
            )
        return tokens + Tally(unpriced_calls=1)

    def _microdollars(self, tokens: Tally) -> float | None:
        if self._rates is not None:
            fresh, cached, output = self._rates
            return tokens.input_tokens * fresh + tokens.cached_tokens * cached + tokens.output_tokens * output
        from genai_prices import Usage, calc_price

        usage = Usage(
            input_tokens=tokens.input_tokens + tokens.cached_tokens,
            cache_read_tokens=tokens.cached_tokens,
            output_tokens=tokens.output_tokens,
        )
        # Behind a proxy the maker's list price is the best guess, but "name:tag" is a local model.
        for url in (self._url,) if ":" in self._model else (self._url, None):
            with suppress(LookupError, ValueError):
                return float(calc_price(usage, self._model, provider_api_url=url).total_price * 1_000_000)
        return None
