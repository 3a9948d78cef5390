"""Who may use the bot."""

from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel

from bot.channels.access import Allowlist, Person

UserId = Annotated[int, Path(gt=0, lt=2**53, description="The user's id in the messenger.")]


class Users(BaseModel):
    items: list[Person]


class Invitation(BaseModel):
    link: str


def routes(access: Allowlist) -> APIRouter:
    router = APIRouter(tags=["admin"])

    @router.get("/users")
    async def list_users() -> Users:
        """Those who are in, those who wait, and those who were revoked."""
        return Users(items=await access.everyone())

    @router.post("/users/{id}/admit")
    async def admit_user(id: UserId) -> Person:
        """Someone who was waiting is told."""
        return await access.admit(str(id))

    @router.post("/users/{id}/revoke")
    async def revoke_user(id: UserId) -> Person:
        """Their memory stays. The groups that they brought the bot into are no longer served."""
        return await access.revoke(str(id))

    @router.post("/invitations", status_code=201)
    async def invite_user() -> Invitation:
        """A link that admits one person, within a week."""
        return Invitation(link=await access.invite())

    return router
