"""Who may use the bot through a channel."""

import hashlib
import secrets
from abc import ABC, abstractmethod
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, datetime
from typing import Literal

from pydantic import BaseModel, Field

from bot.channels.interaction import Interaction
from bot.errors import Forbidden, NotFound
from bot.turns.host import Host
from memory.access import users_of
from memory.origin import OPERATOR, SYSTEM, Origin
from memory.outgoing import Outgoing
from memory.store import Conflict, Delete, Expect, Operation, Put

REFUSAL = "refusal"  # The one kind of message that goes to a chat which is not served.
REFUSAL_GAP = 60
KNOCKS_AN_HOUR = 20
INVITATION_SECONDS = 7 * 86_400
WAITING_SECONDS = 30 * 86_400

Status = Literal["owner", "operator", "allowed", "admitted", "waiting", "revoked"]


class Person(BaseModel):
    id: int | str = Field(union_mode="left_to_right")
    name: str = ""
    status: Status = Field(description="`operator` and `allowed` come from the settings.")
    since: datetime | None = None


class Access:
    """Serves everyone who gets as far as the channel, since that takes a key or a login."""

    async def serves(self, origin: Origin) -> bool:
        """Whether the bot talks in this chat."""
        return True

    async def operator_chats(self) -> list[Origin]:
        """Where to tell the operators of what waits for them."""
        return []

    async def invite(self) -> str:
        """A link that lets one person in."""
        raise NotFound("This channel has no invitations.")


class Allowlist(Access, ABC):
    """For a channel that anyone can write to. Serves those whom the settings name or an operator let in."""

    def __init__(
        self, channel: str, host: Host, operators: Collection[str], allowed: Collection[str], is_open: bool
    ) -> None:
        self._channel, self._host, self._store = channel, host, host.store
        self._operators, self._allowed, self._open = operators, allowed, is_open
        self._users, self._invitations = users_of(channel), f"{channel}-invitations"

    @abstractmethod
    def private_chat(self, user: str) -> Origin: ...

    @abstractmethod
    def user_id(self, typed: str) -> str | None:
        """None unless an operator's text can be the id of a user."""

    @abstractmethod
    async def link(self, code: str) -> str:
        """The address at which an invitation is redeemed."""

    async def serves(self, origin: Origin) -> bool:
        return await self.allows(origin.speaker)

    async def allows(self, user: str) -> bool:
        person = await self.find(user)
        return self._open if person is None or person.status == "waiting" else person.status != "revoked"

    async def welcomes(self, origin: Origin) -> bool:
        """In a group that is served, so is every member who has not been revoked."""
        return await self.serves(origin) and not (origin.group and await self._is(origin.speaker, "revoked"))

    async def turn_away(self, interaction: Interaction, shown_as: str) -> None:
        """Tell someone that they are not welcome. The operators hear of each stranger once."""
        origin = interaction.origin
        if not await interaction.seldom("refusal", REFUSAL_GAP):
            return
        if origin.group:
            interaction.say("revoked" if await self.serves(origin) else "group_refused", REFUSAL)
        elif await self._is(origin.speaker, "revoked"):
            interaction.say("revoked", REFUSAL)
        else:
            if await self.find(origin.speaker) is None:
                await self.knock(origin.speaker, shown_as)
            interaction.say("refused", REFUSAL, id=origin.speaker)

    async def knock(self, user: str, name: str) -> None:
        """Ask the operators whether to let a stranger in."""
        host, store = self._host, self._store
        uses, _ = await store.count(f"{self._channel}/knocks", 3_600)
        for chat in await self.operator_chats() if uses <= KNOCKS_AN_HOUR else ():
            text = host.render(f"{self._channel}.knock", await host.caller(chat), {"name": name, "id": user})
            knock = Outgoing(origin=chat, text=text, kind="knock", data={"user": user})
            await store.commit(chat.scope, [knock.enqueue()], key=f"knock:{user}")
        with suppress(Conflict):
            waiting = self._saved(user, name, "waiting", WAITING_SECONDS)
            await store.commit(SYSTEM, [Expect(self._users, user, 0), waiting])

    async def find(self, user: str) -> Person | None:
        record = await self._store.get(SYSTEM, self._users, user)
        return self._with_settings(user, Person.model_validate(record.value) if record else None)

    async def everyone(self) -> list[Person]:
        records = await self._store.scan(SYSTEM, self._users)
        stored = {record.key: Person.model_validate(record.value) for record in records}
        users = sorted({*stored, *self._operators, *self._allowed}, key=lambda user: (len(user), user))
        return [person for user in users if (person := self._with_settings(user, stored.get(user)))]

    async def owner(self) -> str | None:
        record = await self._store.get(SYSTEM, self._channel, "owner")
        return str(record.value["id"]) if record else None

    async def roles(self, user: str) -> tuple[str, ...]:
        operator = user in self._operators or user == await self.owner()
        given = self._host.settings.roles_of(f"{self._channel}:{user}")
        return tuple(dict.fromkeys((OPERATOR, *given))) if operator else given

    async def operator_chats(self) -> list[Origin]:
        users = filter(None, dict.fromkeys((await self.owner(), *self._operators)))
        return [self.private_chat(user).model_copy(update={"roles": (OPERATOR,)}) for user in users]

    async def admit(self, user: str) -> Person:
        """Someone who was waiting is told."""
        before = await self.find(user)
        if before and before.status not in ("waiting", "revoked"):
            return before
        person = await self._set(user, before, "admitted")
        if before and before.status == "waiting":
            chat = self.private_chat(user)
            text = self._host.render(f"{self._channel}.admitted", await self._host.caller(chat), {})
            await self._store.commit(chat.scope, [Outgoing(origin=chat, text=text).enqueue()])
        return person

    async def revoke(self, user: str) -> Person:
        person = await self.find(user)
        if person and person.status == "owner":
            raise Forbidden("The owner cannot be revoked.")
        if person and person.status in ("operator", "allowed"):
            setting = "OFFHAND_OPERATORS" if person.status == "operator" else "OFFHAND_ALLOWED_USERS"
            raise Forbidden(f"{user} is named in {setting}. Remove them there.")
        return await self._set(user, person, "revoked")

    async def invite(self, status: Literal["owner", "admitted"] = "admitted") -> str:
        """A link that works once. Only its code's digest is kept, so an export lets nobody in."""
        link = await self.link(code := secrets.token_urlsafe(18))
        invitation = Put(self._invitations, _digest(code), {"status": status}, ttl=INVITATION_SECONDS)
        await self._store.commit(SYSTEM, [invitation])
        return link

    async def redeem(self, code: str, user: str, name: str) -> None:
        """Does nothing unless the code is good. Someone who is in already does not use an invitation up."""
        if (record := await self._store.get(SYSTEM, self._invitations, _digest(code))) is None:
            return
        status = record.value["status"]
        operations: list[Operation] = [
            Expect(self._invitations, record.key, record.version),
            Delete(self._invitations, record.key),
            saved := self._saved(user, name, status),
        ]
        if status == "owner":
            owner = Put(self._channel, "owner", {"id": saved.value["id"]})
            operations += [Expect(self._channel, "owner", 0), owner]
        elif (person := await self.find(user)) and person.status != "waiting":
            return  # Nor does a link bring back someone who was revoked.
        with suppress(Conflict):
            await self._store.commit(SYSTEM, operations)

    async def _is(self, user: str, status: Status) -> bool:
        return (person := await self.find(user)) is not None and person.status == status

    async def _set(self, user: str, before: Person | None, status: Status) -> Person:
        saved = self._saved(user, before.name if before else "", status)
        await self._store.commit(SYSTEM, [saved])
        return Person.model_validate(saved.value)

    def _with_settings(self, user: str, stored: Person | None) -> Person | None:
        if (stored and stored.status == "owner") or user not in (*self._operators, *self._allowed):
            return stored
        status: Status = "operator" if user in self._operators else "allowed"
        return Person(id=user, name=stored.name if stored else "", status=status)

    def _saved(self, user: str, name: str, status: Status, ttl: float | None = None) -> Put:
        person = Person(id=user, name=name, status=status, since=datetime.now(UTC).replace(microsecond=0))
        return Put(self._users, user, person.model_dump(mode="json"), ttl=ttl)


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode(errors="replace")).hexdigest()
