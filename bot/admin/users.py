"""Who may use the bot."""

from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel

from bot.admin.scopes import matches, name_of
from bot.channels.access import Allowlist, Person, Status
from memory.store import Store

UserId = Annotated[int, Path(gt=0, lt=2**53, description="The user's id in the messenger.")]


class User(Person):
    scope: str


class Users(BaseModel):
    items: list[User]


class Invitation(BaseModel):
    link: str


def routes(store: Store, access: Allowlist) -> APIRouter:
    router = APIRouter(tags=["admin"])

    @router.get("/users")
    async def list_users(q: str = "", status: Status | None = None) -> Users:
        """Those who wait, then those who are in or were revoked. `q` is words of a name or an id."""
        users = []
        for person in await access.everyone():
            if status in (None, person.status):
                scope = access.private_chat(str(person.id)).scope
                users.append(User(**dict(person, scope=scope, name=await name_of(store, scope))))
        found = (user for user in users if matches(q, user.scope, user.name))
        return Users(items=sorted(found, key=lambda user: user.status != "waiting"))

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
