"""Telegram's settings. docs/telegram.md explains them."""

import hmac
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from bot.config.environment import SetupError, from_environment
from bot.config.settings import PREFIX, Settings, Url, shaped

TOKEN = "TELEGRAM_BOT_TOKEN"
Token = Annotated[str, shaped(r"\d+:[\w-]+", "digits:text, as BotFather gives it")]
Secret = Annotated[str, shaped(r"[A-Za-z0-9_-]{1,256}", "1 to 256 letters, digits, _ or -")]


class TelegramSettings(BaseModel):
    model_config = ConfigDict(frozen=True)

    token: Token = Field("", alias=TOKEN, repr=False)
    telegram_api_url: Url | None = None
    telegram_webhook_url: Url | None = None
    telegram_webhook_secret: Secret | None = Field(None, repr=False)
    telegram_open: bool = False

    @property
    def webhook_secret(self) -> str:
        """The default is the same on every machine that serves the bot, with nothing to keep or copy."""
        derived = hmac.digest(self.token.encode(), b"offhand webhook secret", "sha256").hex()
        return self.telegram_webhook_secret or derived


def telegram_settings(settings: Settings) -> TelegramSettings:
    own = from_environment(TelegramSettings, PREFIX, settings.environment)
    if own.telegram_open and not (settings.rate_limit and settings.user_daily_tokens):
        raise SetupError(
            "OFFHAND_TELEGRAM_OPEN: needs OFFHAND_RATE_LIMIT and OFFHAND_USER_DAILY_TOKENS above 0"
        )
    return own
