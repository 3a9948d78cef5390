"""Speech as text, by an OpenAI-compatible server or by Whisper in this process."""

import asyncio
import importlib.util
import io
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Protocol

import numpy as np

from bot.channels.interaction import Declined
from bot.channels.media.settings import MediaSettings
from bot.config.environment import SetupError
from bot.config.settings import Settings

log = logging.getLogger(__name__)

LONGEST_SECONDS = 600
_RATE = 16_000
_SILENCE = 1e-3  # Whisper makes words up for it.


class Transcriber(Protocol):
    async def transcribe(self, name: str, data: bytes) -> str: ...

    async def close(self) -> None: ...


def open_transcriber(settings: Settings, own: MediaSettings) -> Transcriber | None:
    if own.whisper_model:
        return _Whisper(own.whisper_model)
    if not own.transcription_model:
        return None
    if own.transcription_base_url or own.transcription_api_key:  # The main key goes to the main server alone.
        url = own.transcription_base_url or settings.openai_base_url
        return _Remote(own.transcription_model, url, own.transcription_api_key)
    return _Remote(own.transcription_model, settings.openai_base_url, settings.openai_api_key)


class _Remote:
    def __init__(self, model: str, url: str | None, key: str | None) -> None:
        from openai import AsyncOpenAI

        self._model = model
        self._client = AsyncOpenAI(base_url=url, api_key=key or "none", timeout=120, max_retries=1)

    async def transcribe(self, name: str, data: bytes) -> str:
        from openai import OpenAIError

        try:
            heard = await self._client.audio.transcriptions.create(model=self._model, file=(name, data))
        except (OpenAIError, ValueError) as error:
            # A server's own words may quote the key.
            log.error("Transcription failed: %s %s", type(error).__name__, getattr(error, "status_code", ""))
            raise Declined("voice_failed") from None
        if not isinstance(text := getattr(heard, "text", None), str):
            log.error("Transcription failed: the server's answer has no text")
            raise Declined("voice_failed")
        return text

    async def close(self) -> None:
        await self._client.close()


class _Whisper:
    def __init__(self, model: str) -> None:
        if importlib.util.find_spec("av") is None:
            raise SetupError("OFFHAND_WHISPER_MODEL: needs the extra; run pip install '.[whisper]'")
        self._model = model
        self._pipeline: Any = None
        self._thread = ThreadPoolExecutor(1, "whisper")

    async def transcribe(self, name: str, data: bytes) -> str:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, self._run, data)
        except (OSError, ValueError, IndexError, EOFError) as error:
            log.error("Transcription with %s failed: %s", self._model, error)
            raise Declined("voice_failed") from None

    async def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _run(self, data: bytes) -> str:
        samples = _samples(data)
        if np.abs(samples).max() < _SILENCE:
            return ""
        if self._pipeline is None:
            transformers: Any = importlib.import_module("transformers")
            transformers.logging.set_verbosity_error()  # Its notices would break the log's JSON lines.
            transformers.logging.disable_progress_bar()
            self._pipeline = transformers.pipeline("automatic-speech-recognition", self._model, device="cpu")
        # Past 30 seconds, Whisper needs timestamps to find its place.
        return str(self._pipeline(samples, return_timestamps=len(samples) > 30 * _RATE)["text"])


def _samples(data: bytes) -> Any:
    av: Any = importlib.import_module("av")
    resampler, count = av.AudioResampler("flt", "mono", _RATE), 0
    pieces = [np.zeros(_RATE // 2, np.float32)]  # With no silence before it, Whisper clips the first word.
    with av.open(io.BytesIO(data)) as sound:
        for frame in sound.decode(audio=0):
            for piece in resampler.resample(frame):
                pieces.append(piece.to_ndarray()[0])
                count += piece.samples
            if count > (LONGEST_SECONDS + 1) * _RATE:  # The sender's app states the length, and may be wrong.
                raise Declined("voice_too_long", minutes=LONGEST_SECONDS // 60)
    return np.concatenate(pieces)
