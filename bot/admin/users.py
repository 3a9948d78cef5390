"""Who may use the bot in Telegram."""

from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel

from bot.channels.telegram.people import People, Person
from bot.channels.telegram.welcome import admit
from bot.turns.host import Host

UserId = Annotated[int, Path(gt=0, lt=2**53, description="A Telegram user id.")]


class Users(BaseModel):
    items: list[Person]


class Invitation(BaseModel):
    link: str


def routes(host: Host) -> APIRouter:
    router, people = APIRouter(tags=["admin"]), People(host.settings, host.store)

    @router.get("/users")
    async def list_users() -> Users:
        """Those who are in, those who wait, and those who were revoked."""
        return Users(items=await people.everyone())

    @router.post("/users/{id}/admit")
    async def admit_user(id: UserId) -> Person:
        """Someone who was waiting is told."""
        return await admit(host, people, id)

    @router.post("/users/{id}/revoke")
    async def revoke_user(id: UserId) -> Person:
        """Their memory stays. The groups that they brought the bot into are no longer served."""
        return await people.revoke(id)

    @router.post("/invitations", status_code=201)
    async def invite_user() -> Invitation:
        """A link that admits one person, within a week."""
        return Invitation(link=await people.invite())

    return router
