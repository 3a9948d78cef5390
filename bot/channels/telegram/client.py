"""Calls to the Bot API. No error that leaves this module holds the token."""

import asyncio
from contextlib import aclosing
from typing import Any, TypeVar

import httpx2
from aiogram import Bot
from aiogram.exceptions import (
    AiogramError,
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.methods import GetFile, GetMe, TelegramMethod
from aiogram.types import User

from bot.channels.interaction import Declined
from bot.channels.telegram.errors import Down, DownloadFailed, Missing, TokenRefused
from bot.channels.telegram.session import Session
from bot.errors import TooLarge
from memory.queue import Later

T = TypeVar("T")
TIMEOUT = 20
LARGEST_FILE = 20 * 2**20
_DOWNLOAD_SECONDS = 120


class RawUpdates(TelegramMethod[list[dict[str, Any]]]):
    """getUpdates, unparsed: one update that aiogram cannot read would fail its whole batch, for ever."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


class Client:
    """Makes Bot API calls and downloads files, and sorts aiogram's errors by what a job should do."""

    def __init__(self, token: str, url: str | None) -> None:
        self._bot = Bot(token, session=Session(url))
        self._me: User | None = None

    @property
    def id(self) -> int:
        return self._bot.id

    async def me(self, timeout: int = TIMEOUT) -> User:
        self._me = self._me or await self.call(GetMe(), timeout)
        return self._me

    async def call(self, method: TelegramMethod[T], timeout: int = TIMEOUT) -> T:
        """Raises `Down`, or one of aiogram's four errors that refuse this call alone."""
        try:
            return await self._bot(method, request_timeout=timeout)
        except (TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat, TelegramRetryAfter):
            raise
        except TelegramEntityTooLarge as error:  # aiogram files it under the network, but no retry helps.
            raise TelegramBadRequest(method, error.message) from None
        except (TelegramUnauthorizedError, TelegramNotFound) as error:
            # A malformed token gets 404 as well, and getMe is the first call.
            missing = isinstance(error, TelegramNotFound) and not isinstance(method, GetMe)
            raise self._down(
                Missing if missing else TokenRefused, method.__api_method__, error.message
            ) from None
        except AiogramError as error:
            raise self._down(Down, method.__api_method__, getattr(error, "message", "no answer")) from None

    async def download(self, file_id: str) -> bytes:
        try:
            file = await self.call(GetFile(file_id=file_id))
        except TelegramRetryAfter as error:
            raise Later(error.retry_after) from None
        except (TelegramBadRequest, Missing) as error:
            raise TooLarge(str(error)) if "too big" in str(error) else Declined("failed") from None
        session, data = self._bot.session, bytearray()
        url = session.api.file_url(self._bot.token, file.file_path or "")
        try:
            async with asyncio.timeout(_DOWNLOAD_SECONDS), aclosing(session.stream_content(url)) as chunks:
                async for chunk in chunks:
                    data += chunk
                    if len(data) > LARGEST_FILE:
                        raise TooLarge("The file is too big.")
        except (httpx2.HTTPError, TimeoutError) as error:
            raise self._down(DownloadFailed, "a download", f"{type(error).__name__}: {error}") from None
        return bytes(data)

    async def close(self) -> None:
        await self._bot.session.close()

    def _down(self, kind: type[Exception], action: str, cause: str) -> Exception:
        return kind(f"{action} failed: {cause.replace(self._bot.token.partition(':')[2], '***')[:300]}")
