"""How aiogram's calls travel."""

import asyncio
from collections.abc import AsyncGenerator
from typing import Any, TypeVar, cast

import httpx2
from aiogram import Bot
from aiogram.client.session.base import BaseSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import ClientDecodeError, TelegramNetworkError, TelegramNotFound
from aiogram.methods import TelegramMethod
from aiogram.types import InputFile, Message, User

T = TypeVar("T")


class Session(BaseSession):
    """Uses the model's HTTP client, so that one set of proxy variables serves both. aiogram's reads none."""

    def __init__(self, url: str | None) -> None:
        super().__init__(api=TelegramAPIServer.from_base(url) if url else PRODUCTION)
        self._http = httpx2.AsyncClient(timeout=None, follow_redirects=True)

    async def make_request(self, bot: Bot, method: TelegramMethod[T], timeout: int | None = None) -> T:
        attached: dict[str, InputFile] = {}
        fields = {
            name: prepared
            for name, value in method.model_dump(warnings=False).items()
            if (prepared := self.prepare_value(value, bot, attached))
        }
        files = {
            name: (file.filename, b"".join([chunk async for chunk in file.read(bot)]))
            for name, file in attached.items()
        }
        url = self.api.api_url(bot.token, method.__api_method__)
        try:
            async with asyncio.timeout(timeout):
                response = await self._http.post(url, data=fields, files=files)
        except Exception as error:  # A SOCKS proxy's faults come as its own library's errors.
            raise TelegramNetworkError(method, f"{type(error).__name__} {error}".strip()) from None
        return cast(T, self._result(bot, method, response))

    def _result(self, bot: Bot, method: TelegramMethod[T], response: httpx2.Response) -> Any:
        if response.status_code == 404:  # It need not come as JSON.
            raise TelegramNotFound(method, "Not Found")
        try:
            return self.check_response(bot, method, response.status_code, response.text).result
        except ClientDecodeError as error:
            # The call took effect. Were it made again for a field that aiogram cannot read, as in a
            # quoted message of a new kind, the chat would get the same reply for a day.
            match error.data:
                case {"ok": True, "result": {"message_id": int(message)}}:
                    return Message.model_construct(message_id=message)  # type: ignore[call-arg]
                case {"ok": True, "result": {"id": int(user), "username": str(name)}}:
                    return User(id=user, is_bot=True, first_name=name, username=name)
                case {"ok": True, "result": True}:
                    raise TelegramNotFound(method, "the server answered only true") from None
            raise

    async def stream_content(self, url: str, *_: Any, **__: Any) -> AsyncGenerator[bytes]:
        async with self._http.stream("GET", url) as response:
            async for chunk in response.raise_for_status().aiter_bytes():
                yield chunk

    async def close(self) -> None:
        await self._http.aclose()
