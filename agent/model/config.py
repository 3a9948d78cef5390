"""Which models answer, and how much they may spend."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

Role = Literal["chat", "planner", "executor", "reflector"]
ToolProtocol = Literal["auto", "native", "responses", "text", "schema"]


@dataclass(frozen=True, slots=True, kw_only=True)
class ModelConfig:
    """The models for each role, their servers, and the options for their requests."""

    model: str
    api_key: str | None = field(default=None, repr=False)
    base_url: str | None = None  # None is OpenAI's own.
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)  # For the main server alone.
    planner_model: str | None = None
    executor_model: str | None = None
    reflector_model: str | None = None
    fallback_model: str | None = None
    fallback_base_url: str | None = None  # None is the main server.
    fallback_api_key: str | None = field(default=None, repr=False)
    tool_protocol: ToolProtocol = "auto"
    timeout: float = 120  # Seconds for one model's answer, retries included.
    options: Mapping[str, Any] = field(default_factory=dict)
    # Dollars for a million input, cached and output tokens.
    prices: Mapping[str, Sequence[float]] = field(default_factory=dict)

    def model_for(self, role: Role) -> str:
        own = {
            "planner": self.planner_model,
            "executor": self.executor_model,
            "reflector": self.reflector_model,
        }
        return own.get(role) or self.model

    def alone(self, model: str) -> "ModelConfig":
        """That model in every role, on the main server, with no fallback."""
        return ModelConfig(
            model=model,
            api_key=self.api_key,
            base_url=self.base_url,
            headers=self.headers,
            tool_protocol=self.tool_protocol,
            timeout=self.timeout,
            options=self.options,
            prices=self.prices,
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Caps:
    """Limits for a UTC day; costs are in dollars. 0 turns one off."""

    user_daily_tokens: int = 1_000_000
    user_daily_cost: float = 2
    daily_tokens: int = 10_000_000
    daily_cost: float = 20
