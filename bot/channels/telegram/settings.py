"""The settings of the Telegram side. docs/telegram.md explains them."""

import re
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from bot.config.environment import SetupError, from_environment
from bot.config.settings import PREFIX, Key, Settings, Url


def _secret(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", text):
        raise ValueError("must be 1 to 256 letters, digits, _ or -")
    return text


class TelegramSettings(BaseModel):
    model_config = ConfigDict(frozen=True)

    telegram_webhook_url: Url | None = None
    telegram_webhook_secret: Annotated[str, AfterValidator(_secret)] | None = Field(None, repr=False)
    telegram_open: bool = False
    vision_model: str | None = None
    transcription_model: str | None = None
    transcription_base_url: Url | None = None
    transcription_api_key: Key | None = Field(None, repr=False)
    whisper_model: str | None = None


def telegram_settings(settings: Settings) -> TelegramSettings:
    own = from_environment(TelegramSettings, PREFIX, settings.environment)
    if own.telegram_open and not (settings.rate_limit and settings.user_daily_tokens):
        raise SetupError(
            "OFFHAND_TELEGRAM_OPEN: needs OFFHAND_RATE_LIMIT and OFFHAND_USER_DAILY_TOKENS above 0"
        )
    if own.vision_model and not settings.model:
        raise SetupError("OFFHAND_MODEL: must be set, since OFFHAND_VISION_MODEL is")
    if own.transcription_model and own.whisper_model:
        raise SetupError("OFFHAND_WHISPER_MODEL: set this or OFFHAND_TRANSCRIPTION_MODEL, not both")
    servers = (own.transcription_base_url, own.transcription_api_key)
    if own.transcription_model and not any((*servers, settings.openai_base_url, settings.openai_api_key)):
        raise SetupError(
            "OFFHAND_TRANSCRIPTION_BASE_URL: must be set, or a key, since OFFHAND_TRANSCRIPTION_MODEL is"
        )
    return own
