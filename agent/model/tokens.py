"""How many tokens a call used."""

from collections.abc import Mapping
from typing import Any

from memory.usage import Tally


def count_tokens(usage: Mapping[str, Any], sent: bytes, written: str) -> Tally:
    """The server's own figures, or an estimate where it gives none, so that the caps hold everywhere."""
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
        output_tokens=output or _estimate(written.encode()),
    )


def _count(figures: Any, name: str) -> int:
    value = figures.get(name) if isinstance(figures, Mapping) else None
    return int(value) if isinstance(value, int | float) and 0 < value < 1e9 else 0


def _estimate(text: bytes) -> int:
    """Four bytes a token fits English, and roughly Chinese too."""
    return (len(text) + 3) // 4
