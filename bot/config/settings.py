"""The operator's settings. Each is OFFHAND_<FIELD> unless it has an alias; docs/settings.md explains them."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    Json,
    PrivateAttr,
    model_validator,
)

from agent.limits import SMALL_ROUNDS, Limits
from agent.model import Caps, ModelConfig, ToolProtocol
from bot.config.environment import from_environment, read_environment
from memory.encoder import DEFAULT_MODEL
from memory.queue import LEASE

PREFIX = "OFFHAND_"
_ACCOUNT_HEADERS = {"OPENAI_ORG_ID": "OpenAI-Organization", "OPENAI_PROJECT_ID": "OpenAI-Project"}
DRAIN_SECONDS = 20  # How long a shutdown waits for the work that is under way.
_WHSEC = r"(whsec_)?([A-Za-z0-9+/]{4}){8,}([A-Za-z0-9+/]{2,3}={0,2})?"


def zone_name(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError("must be a time zone's IANA name, such as Europe/Berlin") from None
    return name


def _url(*schemes: str) -> AfterValidator:
    def check(url: str) -> str:
        try:
            # A Redis cluster's URL may list several nodes. The store checks the others.
            parts = urlsplit(re.sub(r"(?<=[/@])[^/@]*,", "", url) if "redis" in schemes else url)
            valid = (
                parts.scheme in schemes and bool(parts.hostname or parts.scheme == "unix") and parts.port != 0
            )
        except ValueError:
            valid = False
        if not valid:
            raise ValueError(f"must be an address such as {schemes[0]}://host:port")
        return url

    return AfterValidator(check)


def shaped(pattern: str, shape: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"must be {shape}")
        return text

    return AfterValidator(check)


def _split(separators: str) -> BeforeValidator:
    split: Callable[[str], list[str]] = re.compile(f"[{separators}]").split
    return BeforeValidator(lambda text: [part.strip() for part in split(text) if part.strip()])


Url = Annotated[str, _url("http", "https")]
Key = Annotated[str, shaped(r"[!-~]+", "printable ASCII with no spaces")]
Place = Annotated[Path, AfterValidator(Path.expanduser)]
Names = Annotated[tuple[str, ...], _split(r",;\s")]
Ids = Annotated[tuple[Annotated[int, Field(gt=0)], ...], _split(r",;\s")]
Amount = Annotated[float, Field(ge=0)]
Count = Annotated[int, Field(ge=0)]
Seconds = Annotated[float, Field(gt=0)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, protected_namespaces=())

    openai_api_key: Key | None = Field(None, alias="OPENAI_API_KEY", repr=False)
    openai_base_url: Url | None = Field(None, alias="OPENAI_BASE_URL")
    model: str | None = None
    planner_model: str | None = None
    executor_model: str | None = None
    reflector_model: str | None = None
    fallback_model: str | None = None
    fallback_base_url: Url | None = None
    fallback_api_key: Key | None = Field(None, repr=False)
    tool_protocol: ToolProtocol = "auto"
    model_timeout: Seconds = 120
    model_options: Json[dict[str, Any]] | None = None
    prices: Json[dict[str, tuple[Amount, Amount, Amount]]] | None = None
    user_daily_tokens: Count = Caps().user_daily_tokens
    user_daily_cost: Amount = Caps().user_daily_cost
    daily_tokens: Count = Caps().daily_tokens
    daily_cost: Amount = Caps().daily_cost

    max_steps: int = Field(Limits().steps, gt=0)
    max_seconds: Seconds = Limits().seconds
    max_tokens: int = Field(Limits().tokens, gt=0)
    context_tokens: int = Field(Limits().context, ge=2_000)
    final_check: bool = False
    approval_seconds: Seconds = 86_400
    handoff_seconds: Seconds = 900
    mcp: Place | None = None
    searxng_url: Url | None = None
    web_allowed_hosts: Names = ()

    allowed_users: Ids = ()
    operators: Ids = ()
    roles: Json[dict[str, list[str]]] | None = None

    api_key: Key | None = Field(None, repr=False)
    admin_token: Key | None = Field(None, repr=False)
    secret_key: Key | None = Field(None, repr=False)
    host: str = "127.0.0.1"
    port: int = Field(8000, gt=0, lt=65_536)
    rate_limit: Count = 60
    callback_url: Url | None = None
    callback_secret: Annotated[str, shaped(_WHSEC, "whsec_ and 24 or more bytes in base64")] | None = Field(
        None, repr=False
    )

    data_dir: Place = Field(default_factory=lambda: user_data_path("offhand"))
    redis_url: Annotated[str, _url("redis", "rediss", "unix")] | None = Field(None, repr=False)
    lease_seconds: float = Field(LEASE, ge=1)
    encoder: str = DEFAULT_MODEL
    review_all: bool = False
    quiet_seconds: Seconds = 120

    skills: Annotated[tuple[Place, ...], _split("," + os.pathsep)] = ()
    builtin_skills: Names | None = None
    languages: Names | None = None
    language_packs: Annotated[tuple[Place, ...], _split("," + os.pathsep)] = ()
    persona: Place | None = None
    precision: float = Field(0.99, gt=0, le=1)
    auto_learn: bool = False
    spot_check_share: float = Field(0.1, ge=0, le=1)
    audit_share: float = Field(0, ge=0, le=1)
    timezone: Annotated[str, AfterValidator(zone_name)] | None = None
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)] = "info"
    log_format: Annotated[Literal["json", "text"], BeforeValidator(str.lower)] | None = None

    _environment: Mapping[str, str] = PrivateAttr(default_factory=dict)

    @model_validator(mode="after")
    def _agree(self) -> Self:
        if self.model and not (self.openai_base_url or self.openai_api_key):
            raise ValueError("OPENAI_API_KEY: must be set, or OPENAI_BASE_URL, since OFFHAND_MODEL is")
        if self.api_key and self.api_key == self.admin_token:
            raise ValueError("OFFHAND_ADMIN_TOKEN: must differ from OFFHAND_API_KEY")
        return self

    @property
    def environment(self) -> Mapping[str, str]:
        """Where these came from. Skills read their own settings from it."""
        return self._environment

    @property
    def limits(self) -> Limits:
        rounds = SMALL_ROUNDS if self.tool_protocol == "schema" else None
        return Limits(self.max_steps, self.max_seconds, self.max_tokens, self.context_tokens, rounds)

    @property
    def caps(self) -> Caps:
        return Caps(**{field.name: getattr(self, field.name) for field in fields(Caps)})

    @property
    def models(self) -> ModelConfig | None:
        if self.model is None:
            return None
        return ModelConfig(
            model=self.model,
            api_key=self.openai_api_key,
            base_url=self.openai_base_url,
            headers=_headers(self.environment),
            planner_model=self.planner_model,
            executor_model=self.executor_model,
            reflector_model=self.reflector_model,
            fallback_model=self.fallback_model,
            fallback_base_url=self.fallback_base_url,
            fallback_api_key=self.fallback_api_key,
            tool_protocol=self.tool_protocol,
            timeout=self.model_timeout,
            options=self.model_options or {},
            prices=self.prices or {},
        )

    def roles_of(self, user: str) -> tuple[str, ...]:
        """`user` is named as their own scope is, such as "api:alice"."""
        return tuple(role for role, users in (self.roles or {}).items() if user in users)


def _headers(given: Mapping[str, str]) -> dict[str, str]:
    """Those that OpenAI's own clients take from the environment."""
    lines = (line.partition(":") for line in given.get("OPENAI_CUSTOM_HEADERS", "").splitlines())
    account = {header: given[name] for name, header in _ACCOUNT_HEADERS.items() if name in given}
    return account | {name.strip(): value.strip() for name, colon, value in lines if colon}


def load_settings(environment: Mapping[str, str] | None = None) -> Settings:
    """Raises `SetupError` naming the first wrong setting."""
    environment = read_environment() if environment is None else environment
    settings = from_environment(Settings, PREFIX, environment)
    settings._environment = environment
    return settings
