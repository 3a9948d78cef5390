"""Updates that Telegram posts."""

import hmac
import json

from fastapi import APIRouter, HTTPException, Request

from bot.channels.http.problems import DOCUMENTED
from bot.channels.telegram.client import Down
from bot.channels.telegram.intake import take_in
from bot.channels.telegram.kit import Kit

HEADER = "X-Telegram-Bot-Api-Secret-Token"


def derived_secret(token: str) -> str:
    """The same on every machine that serves the bot, with nothing to keep or copy."""
    return hmac.digest(token.encode(), b"offhand webhook secret", "sha256").hex()


def routes(kit: Kit, secret: str) -> APIRouter:
    router = APIRouter(tags=["telegram"])

    @router.post("/telegram/webhook", responses=DOCUMENTED)
    async def receive_update(request: Request) -> dict[str, bool]:
        """Needs the secret in X-Telegram-Bot-Api-Secret-Token. The update is stored before the answer."""
        if not hmac.compare_digest(request.headers.get(HEADER, "").encode(), secret.encode()):
            raise HTTPException(401, f"This needs the webhook's secret, sent as {HEADER}.")
        try:
            update = json.loads(await request.body(), parse_constant=str)
        except (ValueError, RecursionError):
            update = None
        if not isinstance(update, dict) or type(update.get("update_id")) is not int:
            raise HTTPException(422, "The body must be a Telegram update: a JSON object with an update_id.")
        try:
            await take_in(kit, update)
        except Down:
            raise HTTPException(503, "Telegram cannot be reached. Try again shortly.") from None
        return {"ok": True}

    return router
