"""The routes that give chat tokens to a site's server and to the operator."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from bot.channels.rest import Name, Request, Verified, behind_token, example
from bot.channels.web.access import OPERATORS, WEB, WebAccess
from bot.errors import Forbidden

OPERATOR_SECONDS = 300  # The chat outlasts signing out of the admin pages by no more.


class NewChatToken(Request):
    model_config = example(user_id="alice", name="Alice")

    user_id: Name
    name: Name | None = Field(None, description="What operators are shown beside the id.")
    context: Verified | None = Field(None, description="Data that you have verified. Tools get it.")
    expires_in: int = Field(900, ge=1, le=3_600, description="Seconds.")


class ChatToken(BaseModel):
    token: str
    expires_in: int


def routes(access: WebAccess) -> list[APIRouter]:
    site, admin = APIRouter(tags=["web chat"]), APIRouter(include_in_schema=False)

    @site.post("/chat-tokens")
    async def create_chat_token(body: NewChatToken) -> ChatToken:
        """For your own server, which hands the token to that user's browser."""
        if access.mode == "off":
            raise Forbidden("The web chat is off. Set OFFHAND_WEB_CHAT to signed or open.")
        origin = access.origin(WEB, body.user_id, body.name or "")
        token = await access.issue(origin, body.expires_in, body.context)
        return ChatToken(token=token, expires_in=body.expires_in)

    @admin.post("/chat-tokens")
    async def create_operators_token() -> ChatToken:
        token = await access.issue(access.origin(OPERATORS, "admin"), OPERATOR_SECONDS)
        return ChatToken(token=token, expires_in=OPERATOR_SECONDS)

    return [behind_token("/v1", "API_key", [site]), behind_token("/admin/api", "Admin_token", [admin])]
