"""Who gets past the door, and what the others are told."""

from aiogram.types import ChatMemberUpdated, User

from bot.channels.telegram.delivery import REFUSAL
from bot.channels.telegram.kit import Kit
from bot.channels.telegram.visit import Visit
from memory.outgoing import Outgoing

REFUSAL_GAP = 60
KNOCKS_AN_HOUR = 20
_GONE = ("left", "kicked")


async def is_welcome(visit: Visit) -> bool:
    """In a group that is served, so is every member who has not been revoked."""
    kit, chat = visit.kit, visit.place.chat
    if not await kit.serves(chat):
        return False
    person = await kit.people.find(visit.user) if visit.origin.group else None
    return person is None or person.status != "revoked"


async def let_in(visit: Visit, sender: User | None) -> bool:
    kit, chat = visit.kit, visit.place.chat
    if await is_welcome(visit):
        return True
    # Telegram keeps updates for a day, so it may never have said who added the bot.
    if chat < 0 and sender and await kit.groups.find(chat) is None and await kit.people.allows(sender.id):
        await kit.groups.sponsor(chat, sender.id)
        return True
    if not await visit.seldom("refusal", REFUSAL_GAP):
        return False
    if visit.origin.group:
        visit.say("revoked" if await kit.serves(chat) else "group_refused", REFUSAL)
    elif (person := await kit.people.find(chat)) and person.status == "revoked":
        visit.say("revoked", REFUSAL)
    else:
        if person is None:
            await _knock(visit, sender.username if sender else None)
        visit.say("refused", REFUSAL, id=chat)
    return False


async def _knock(visit: Visit, username: str | None) -> None:
    kit = visit.kit
    name = visit.origin.speaker_name + (f" @{username}" if username else "")
    uses, _ = await kit.store.count("telegram/knocks", 3_600)
    for chat in await kit.people.operators() if uses <= KNOCKS_AN_HOUR else ():
        text = kit.host.render(
            "telegram.knock", await kit.host.caller(chat), {"name": name, "id": visit.user}
        )
        knock = Outgoing(origin=chat, text=text, kind="knock", data={"user": visit.user})
        await kit.store.commit(chat.scope, [knock.enqueue()], key=f"knock:{visit.user}")
    await kit.people.knock(visit.user, name)


async def membership_changed(kit: Kit, change: ChatMemberUpdated) -> None:
    if change.chat.id > 0:
        return
    group = await kit.groups.find(change.chat.id)
    if change.new_chat_member.status in _GONE:
        if group and group.current == change.chat.id:
            await kit.groups.sponsor(change.chat.id, None)
    # A migration can look like being added, by whoever set it off.
    elif change.old_chat_member.status in _GONE and not await kit.serves(change.chat.id):
        await kit.groups.sponsor(change.chat.id, change.from_user.id)
