"""Who may chat, and the tokens by which they prove it."""

import hashlib
import secrets
import time
from dataclasses import dataclass

from fastapi import HTTPException

from bot.channels.access import Access
from bot.channels.web.settings import web_settings
from bot.turns.host import Host
from memory.ids import public_id, split_id
from memory.origin import OPERATOR, VISITOR, Origin
from memory.store import Document, Enqueue, Put

WEB = "web"
# Each kind of speaker has its own prefix, so that no `user_id` can name another's scope.
VISITORS, OPERATORS = "web-visitor", "web-operator"
TOKENS = "web-tokens"
LAPSE = "web-lapse"
VISITOR_SECONDS = 30 * 86_400  # From their last visit.


@dataclass(frozen=True, slots=True)
class Holder:
    """Of a token."""

    origin: Origin
    context: Document
    seconds_left: float


class WebAccess(Access):
    """A token names its scope, where only its digest is kept: erasing ends it, and an export opens none."""

    def __init__(self, host: Host) -> None:
        self._host, self._store = host, host.store
        self.mode = web_settings(host.settings).web_chat

    def origin(self, kind: str, user: str, name: str = "") -> Origin:
        scope = f"{kind}:{user}"
        own = {VISITORS: (VISITOR,), OPERATORS: (OPERATOR,)}.get(kind, ())
        roles = (*own, *self._host.settings.roles_of(scope))
        return Origin(scope=scope, chat="default", channel=WEB, speaker=user, speaker_name=name, roles=roles)

    async def serves(self, origin: Origin) -> bool:
        kind = origin.scope.partition(":")[0]
        return kind == OPERATORS or self.mode == "open" or (kind, self.mode) == (WEB, "signed")

    async def issue(self, origin: Origin, seconds: float, context: Document | None = None) -> str:
        secret = secrets.token_urlsafe(32)
        value = {"name": origin.speaker_name, "context": context or {}}
        lapse = [lapse_job(time.time() + seconds)] if VISITOR in origin.roles else []
        await self._store.commit(origin.scope, [Put(TOKENS, _digest(secret), value, ttl=seconds), *lapse])
        return public_id(origin.scope, secret)

    async def holder(self, token: str) -> Holder:
        place = split_id(token)
        if record := place and await self._store.get(place[0], TOKENS, _digest(place[1])):
            kind, _, user = record.scope.partition(":")
            origin, left = self.origin(kind, user, record.value["name"]), (record.expires or 0) - time.time()
            if await self.serves(origin):
                if kind == VISITORS and left < VISITOR_SECONDS - 86_400:
                    kept = Put(TOKENS, record.key, record.value, ttl=(left := VISITOR_SECONDS))
                    await self._store.commit(record.scope, [kept])
                return Holder(origin, record.value["context"], left)
        raise HTTPException(
            401, "This needs a chat token that is still good.", {"WWW-Authenticate": "Bearer"}
        )


def lapse_job(due: float) -> Enqueue:
    return Enqueue(LAPSE, LAPSE, channel=WEB, due=due)


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
