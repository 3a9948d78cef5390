"""Who may use the bot in Telegram."""

import hashlib
import secrets
from contextlib import suppress
from datetime import UTC, datetime
from typing import Literal

from pydantic import BaseModel, Field

from bot.channels.telegram.places import private_origin
from bot.channels.telegram.settings import telegram_settings
from bot.config.settings import Settings
from bot.errors import Forbidden, NotFound
from memory.origin import OPERATOR, SYSTEM, Origin
from memory.store import Conflict, Delete, Expect, Operation, Put, Store

USERS, INVITATIONS, BOOKS = "telegram-users", "telegram-invitations", "telegram"
INVITATION_SECONDS = 7 * 86_400
WAITING_SECONDS = 30 * 86_400

Status = Literal["owner", "operator", "allowed", "admitted", "waiting", "revoked"]


class Person(BaseModel):
    id: int
    name: str = ""
    status: Status = Field(description="`operator` and `allowed` come from the settings.")
    since: datetime | None = None


class People:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._settings = settings
        self._store = store
        self._open = telegram_settings(settings).telegram_open

    async def find(self, user: int) -> Person | None:
        record = await self._store.get(SYSTEM, USERS, str(user))
        return self._with_settings(user, Person.model_validate(record.value) if record else None)

    async def everyone(self) -> list[Person]:
        records = await self._store.scan(SYSTEM, USERS)
        stored = {int(record.key): Person.model_validate(record.value) for record in records}
        users = sorted({*stored, *self._settings.operators, *self._settings.allowed_users})
        return [person for user in users if (person := self._with_settings(user, stored.get(user)))]

    async def allows(self, user: int) -> bool:
        person = await self.find(user)
        return self._open if person is None or person.status == "waiting" else person.status != "revoked"

    async def owner(self) -> int | None:
        record = await self._store.get(SYSTEM, BOOKS, "owner")
        return record.value["id"] if record else None

    async def roles(self, user: int) -> tuple[str, ...]:
        operator = user in self._settings.operators or user == await self.owner()
        given = self._settings.roles_of(f"telegram:{user}")
        return tuple(dict.fromkeys((OPERATOR, *given))) if operator else given

    async def operators(self) -> list[Origin]:
        """Their private chats."""
        users = dict.fromkeys((await self.owner(), *self._settings.operators))
        return [private_origin(user, roles=(OPERATOR,)) for user in users if user]

    async def knock(self, user: int, name: str) -> None:
        """Note that a stranger asked to be let in."""
        with suppress(Conflict):
            waiting = _saved(user, name, "waiting", WAITING_SECONDS)
            await self._store.commit(SYSTEM, [Expect(USERS, str(user), 0), waiting])

    async def admit(self, user: int) -> Person:
        person = await self.find(user)
        if person and person.status not in ("waiting", "revoked"):
            return person
        return await self._set(user, person, "admitted")

    async def revoke(self, user: int) -> Person:
        person = await self.find(user)
        if person and person.status == "owner":
            raise Forbidden("The owner cannot be revoked.")
        if person and person.status in ("operator", "allowed"):
            setting = "OFFHAND_OPERATORS" if person.status == "operator" else "OFFHAND_ALLOWED_USERS"
            raise Forbidden(f"{user} is named in {setting}. Remove them there.")
        return await self._set(user, person, "revoked")

    async def note_bot(self, username: str) -> None:
        await self._store.commit(SYSTEM, [Put(BOOKS, "bot", {"username": username})])

    async def invite(self, status: Literal["owner", "admitted"] = "admitted") -> str:
        """A link that works once. Only its code's digest is kept, so an export lets nobody in."""
        if (bot := await self._store.get(SYSTEM, BOOKS, "bot")) is None:
            raise NotFound("No Telegram bot is connected yet. Set TELEGRAM_BOT_TOKEN.")
        code = secrets.token_urlsafe(18)
        invitation = Put(INVITATIONS, _digest(code), {"status": status}, ttl=INVITATION_SECONDS)
        await self._store.commit(SYSTEM, [invitation])
        return f"https://t.me/{bot.value['username']}?start={code}"

    async def redeem(self, code: str, user: int, name: str) -> None:
        """Does nothing unless the code is good. Someone who is in already does not use an invitation up."""
        if (record := await self._store.get(SYSTEM, INVITATIONS, _digest(code))) is None:
            return
        status = record.value["status"]
        operations: list[Operation] = [
            Expect(INVITATIONS, record.key, record.version),
            Delete(INVITATIONS, record.key),
            _saved(user, name, status),
        ]
        if status == "owner":
            operations += [Expect(BOOKS, "owner", 0), Put(BOOKS, "owner", {"id": user})]
        elif (person := await self.find(user)) and person.status != "waiting":
            return  # Nor does a link bring back someone who was revoked.
        with suppress(Conflict):
            await self._store.commit(SYSTEM, operations)

    async def _set(self, user: int, before: Person | None, status: Status) -> Person:
        saved = _saved(user, before.name if before else "", status)
        await self._store.commit(SYSTEM, [saved])
        return Person.model_validate(saved.value)

    def _with_settings(self, user: int, stored: Person | None) -> Person | None:
        settings = self._settings
        if (stored and stored.status == "owner") or user not in (
            *settings.operators,
            *settings.allowed_users,
        ):
            return stored
        status: Status = "operator" if user in settings.operators else "allowed"
        return Person(id=user, name=stored.name if stored else "", status=status)


def _saved(user: int, name: str, status: Status, ttl: float | None = None) -> Put:
    person = Person(id=user, name=name, status=status, since=datetime.now(UTC).replace(microsecond=0))
    return Put(USERS, str(user), person.model_dump(mode="json"), ttl=ttl)


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode(errors="replace")).hexdigest()
