"""The models that see and hear."""

from pydantic import BaseModel, ConfigDict, Field

from bot.config.environment import SetupError, from_environment
from bot.config.settings import PREFIX, Key, Settings, Url


class MediaSettings(BaseModel):
    model_config = ConfigDict(frozen=True)

    vision_model: str | None = None
    transcription_model: str | None = None
    transcription_base_url: Url | None = None
    transcription_api_key: Key | None = Field(None, repr=False)
    whisper_model: str | None = None


def media_settings(settings: Settings) -> MediaSettings:
    own = from_environment(MediaSettings, PREFIX, settings.environment)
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
