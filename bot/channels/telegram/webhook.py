"""Updates that Telegram posts."""

import hmac
import json
from collections.abc import Awaitable, Callable

from fastapi import APIRouter, HTTPException, Request

from bot.channels.rest import DOCUMENTED
from bot.channels.telegram.errors import Down
from memory.store import Document

HEADER = "X-Telegram-Bot-Api-Secret-Token"


def routes(accept: Callable[[Document], Awaitable[None]], secret: str) -> APIRouter:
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
            await accept(update)
        except Down:
            raise HTTPException(503, "Telegram cannot be reached. Try again shortly.") from None
        return {"ok": True}

    return router
