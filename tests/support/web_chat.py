"""The requests of the web chat's page, with no browser."""

import asyncio
import json
import secrets

import httpx2

from tests.support.chat import until


def words_of(nodes):
    return "".join(node if isinstance(node, str) else words_of(node[2:]) for node in nodes)


class Page:
    """A signed-in `user`'s, or else a visitor's."""

    def __init__(self, chat, user=None, address="127.0.0.1", token=None):
        self._chat, self._user, self._address, self.token = chat, user, address, token
        self._heard = {"key": ""}

    async def request(self, method, path, **options):
        self._chat.client()  # It makes the application.
        transport = httpx2.ASGITransport(self._chat._app, client=(self._address, 1))
        async with httpx2.AsyncClient(transport=transport, base_url="http://offhand.test") as client:
            return await client.request(method, f"/chat/api{path}", **options)

    async def call(self, method, path, headers=None, **options):
        if self.token is None:
            signing = self._user and self._chat.api.post("/v1/chat-tokens", json={"user_id": self._user})
            self.token = (await (signing or self.request("POST", "/visitors"))).json()["token"]
        headers = {"Authorization": f"Bearer {self.token}"} | (headers or {})
        return await self.request(method, path, headers=headers, **options)

    async def say(self, text, headers=None, **fields):
        body = {"id": secrets.token_hex(8), "text": text} | fields
        return await self.call("POST", "/messages", headers, json=body)

    async def update(self, **query):
        response = await self.call("GET", "/updates", params={"stay": False} | query)
        return json.loads(response.raise_for_status().text.removeprefix("data:"))

    async def texts(self):
        return [words_of(message["body"]) for message in (await self.update())["messages"]]

    async def hear(self, words):
        """The bot's first message with these words since the last one heard."""

        async def heard():
            await asyncio.sleep(0.05)  # A visitor's requests are limited.
            new = (one for one in (await self.update())["messages"] if one["key"] > self._heard["key"])
            return next(
                (one for one in new if one["kind"] != "user" and words in words_of(one["body"])), None
            )

        self._heard = await until(heard)
        return self._heard

    async def tap(self, action, message=None):
        key = (message or self._heard)["key"]
        return await self.call("POST", f"/messages/{key}/taps", json={"action": action})
