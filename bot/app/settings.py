"""The settings of all parts together."""

from bot.channels.media.settings import MediaSettings, media_settings
from bot.channels.telegram.settings import TelegramSettings, telegram_settings
from bot.channels.web.settings import WebSettings, web_settings
from bot.config.settings import Settings

SECTIONS = (Settings, TelegramSettings, WebSettings, MediaSettings)


def check_channel_settings(settings: Settings) -> None:
    """Raises `SetupError`. Called early, so that a mistake is reported before the slow part of a start."""
    telegram_settings(settings)
    web_settings(settings)
    media_settings(settings)
