"""Calls to the Bot API. No error that leaves this module holds the token."""

from typing import Any, TypeVar

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import (
    AiogramError,
    ClientDecodeError,
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.methods import GetFile, GetMe, Response, TelegramMethod
from aiogram.types import Message, User
from aiohttp import ClientError

from bot.channels.interaction import Declined
from bot.channels.telegram.errors import Down, DownloadFailed, Missing, TokenRefused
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


class _Session(AiohttpSession):
    def check_response(
        self, bot: Bot, method: TelegramMethod[T], status_code: int, content: str
    ) -> Response[T]:
        if status_code == 404:  # It need not come as JSON.
            raise TelegramNotFound(method, "Not Found")
        try:
            return super().check_response(bot, method, status_code, content)
        except ClientDecodeError as error:
            # The call took effect. Were it made again for a field that aiogram cannot read, as in a
            # quoted message of a new kind, the chat would get the same reply for a day.
            match error.data:
                case {"ok": True, "result": {"message_id": int(message)}}:
                    result: Any = Message.model_construct(message_id=message)  # type: ignore[call-arg]
                case {"ok": True, "result": {"id": int(user), "username": str(name)}}:
                    result = User(id=user, is_bot=True, first_name=name, username=name)
                case {"ok": True, "result": True}:
                    raise TelegramNotFound(method, "the server answered only true") from None
                case _:
                    raise
            return Response(ok=True, result=result)


class Client:
    def __init__(self, token: str, url: str | None) -> None:
        api = TelegramAPIServer.from_base(url) if url else PRODUCTION
        self._bot = Bot(token, session=_Session(api=api, limit=0))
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
        except (AiogramError, UnicodeDecodeError) as error:
            raise self._down(Down, method.__api_method__, getattr(error, "message", "not text")) from None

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
            async for chunk in session.stream_content(url, timeout=_DOWNLOAD_SECONDS):
                data += chunk
                if len(data) > LARGEST_FILE:
                    raise TooLarge("The file is too big.")
        except (ClientError, TimeoutError) as error:
            raise self._down(DownloadFailed, "a download", f"{type(error).__name__}: {error}") from None
        return bytes(data)

    async def close(self) -> None:
        await self._bot.session.close()

    def _down(self, kind: type[Exception], action: str, cause: str) -> Exception:
        return kind(f"{action} failed: {cause.replace(self._bot.token.partition(':')[2], '***')[:300]}")
