"""How far one message may take the agent."""

from dataclasses import dataclass

SMALL_ROUNDS = 4


@dataclass(frozen=True, slots=True)
class Limits:
    steps: int = 12  # Model calls in one loop.
    seconds: float = 180  # Waiting for an approval does not count.
    tokens: int = 150_000  # Spent in one loop.
    context: int = 16_000  # Tokens in one request.
    # For a small model: the steps that may call a tool, after which it must answer. None leaves that to it.
    rounds: int | None = None
