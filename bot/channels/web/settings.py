"""The web chat's settings. docs/web-chat.md explains them."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from bot.config.environment import SetupError, from_environment
from bot.config.settings import PREFIX, Names, Settings

_ORIGIN = re.compile(r"(https?)://([a-z0-9_.-]+|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?/?")
_USUAL_PORTS = {"http": "80", "https": "443"}


def _as_browsers_send(origins: tuple[str, ...]) -> tuple[str, ...]:
    sent = []
    for origin in origins:
        if not (found := _ORIGIN.fullmatch(origin.lower())):
            raise ValueError("must be origins such as https://example.com, in ASCII, with no path and no *")
        scheme, host, port = found.groups()
        sent.append(f"{scheme}://{host}" + ("" if port in (None, _USUAL_PORTS[scheme]) else f":{port}"))
    return tuple(sent)


class WebSettings(BaseModel):
    model_config = ConfigDict(frozen=True)

    web_chat: Annotated[Literal["off", "signed", "open"], BeforeValidator(str.lower)] = "off"
    web_chat_origins: Annotated[Names, AfterValidator(_as_browsers_send)] = ()
    web_chat_tools: Names = ()
    web_chat_address_messages: int = Field(500, gt=0)
    web_chat_daily_messages: int = Field(10_000, gt=0)

    @property
    def sites(self) -> tuple[str, ...]:
        """The origins that may embed the chat."""
        return () if self.web_chat == "off" else self.web_chat_origins


def web_settings(settings: Settings) -> WebSettings:
    own = from_environment(WebSettings, PREFIX, settings.environment)
    if own.web_chat == "open" and not (settings.user_daily_tokens and settings.daily_tokens):
        raise SetupError(
            "OFFHAND_WEB_CHAT: open needs OFFHAND_USER_DAILY_TOKENS and OFFHAND_DAILY_TOKENS above 0"
        )
    return own
