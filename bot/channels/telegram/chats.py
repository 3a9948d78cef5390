"""How Telegram's chats map to scopes and lanes, and what is known of each group."""

from dataclasses import dataclass

from pydantic import BaseModel

from bot.turns.record import Turn
from memory.origin import SYSTEM, Origin
from memory.store import Enqueue, Put, Store

TELEGRAM = "telegram"
GROUPS = "telegram-groups"  # By each id that a group has had.
UPDATE, TAP, WATCH = "telegram-update", "telegram-tap", "telegram-watch"  # The kinds of job.


@dataclass(frozen=True, slots=True)
class Place:
    """Where a message goes."""

    chat: int
    topic: int | None = None

    @classmethod
    def of(cls, origin: Origin) -> "Place":
        """For a group, it holds the first id. `Groups.place_of` gives the current one."""
        chat, _, topic = origin.chat.partition("/")
        return cls(int(chat), int(topic) if topic else None)


def scope_of(chat: int) -> str:
    return f"telegram:{chat}" if chat > 0 else f"telegram-group:{chat}"


def origin_at(place: Place, user: int, name: str = "", roles: tuple[str, ...] = ()) -> Origin:
    """For a group, `place` holds its first id."""
    return Origin(
        scope=scope_of(place.chat),
        chat=f"{place.chat}/{place.topic}" if place.topic else str(place.chat),
        channel=TELEGRAM,
        speaker=str(user),
        speaker_name=name,
        roles=roles,
        group=place.chat < 0,
    )


def watch_job(turn: Turn) -> Enqueue:
    """A chat's watches queue as its turns do, so a backlog costs nothing. A task runs beside them."""
    lane = f"{WATCH}:{turn.key}" if turn.task else turn.origin.lane(WATCH)
    return Enqueue(WATCH, lane, {"turn": turn.id}, TELEGRAM)


class Group(BaseModel):
    first: int  # Names its scope for ever.
    current: int  # Changes when it becomes a supergroup.
    sponsor: int | None = None  # Who brought the bot in. None once it has been removed.


class Groups:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def find(self, chat: int) -> Group | None:
        record = await self._store.get(SYSTEM, GROUPS, str(chat))
        return Group.model_validate(record.value) if record else None

    async def sponsor(self, chat: int, user: int | None) -> Group:
        group = await self.find(chat) or Group(first=chat, current=chat)
        return await self._save(group.model_copy(update={"sponsor": user}))

    async def migrate(self, old: int, new: int) -> None:
        """Told up to three times: by a message in each chat, and by a refused send."""
        if (group := await self.find(old)) and group.current != new:
            await self._save(group.model_copy(update={"current": new}))

    async def place_of(self, origin: Origin) -> Place:
        place = Place.of(origin)
        group = await self.find(place.chat) if origin.group else None
        return Place(group.current, place.topic) if group else place

    async def _save(self, group: Group) -> Group:
        names = {str(group.first), str(group.current)}
        await self._store.commit(SYSTEM, [Put(GROUPS, name, group.model_dump()) for name in names])
        return group
