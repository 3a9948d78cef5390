"""/stop acts as it arrives, ahead of all that its chat has queued."""

from contextlib import suppress

from aiogram.types import Message
from pydantic import ValidationError

from bot.channels.telegram.kit import Kit
from bot.channels.telegram.parsing import command_of, parse_update, sender_of
from bot.channels.telegram.places import Place, origin_at
from bot.channels.telegram.visit import Visit, place_of
from memory.ids import key_path
from memory.store import Document, Put

STOPS = "telegram-stops"  # Each person's last /stop in each chat.
_KEPT = 2 * 86_400


async def stop_on_arrival(kit: Kit, raw: Document) -> None:
    message = raw.get("message")
    text = message.get("text") if isinstance(message, dict) else None
    if not ("stopped_message_generation" in raw or "/stop" in str(text).lower()):
        return
    with suppress(ValidationError):
        update = parse_update(raw)
        if update.message:
            await _typed(kit, update.message)
        elif (pressed := update.stopped_message_generation) and pressed.chat.id > 0:
            origin = origin_at(Place(pressed.chat.id, pressed.message_thread_id), pressed.chat.id)
            if await kit.store.commit(origin.scope, [], key=f"stop:{kit.client.id}:{update.update_id}"):
                await kit.assistant.approvals.stop(origin)


async def _typed(kit: Kit, message: Message) -> None:
    command, sender = command_of(message, await kit.client.me()), sender_of(message)
    if not (command and command[0] == "stop" and sender and await kit.serves(message.chat.id)):
        return
    visit = await Visit.of(kit, place_of(message), sender, message.message_id)
    if await _since(visit, message.message_id - 1):
        return  # The update has come again, and must not stop what followed it.
    # The mark goes first, for messages that are not turns yet.
    await kit.store.commit(visit.origin.scope, [_mark(visit, message.message_id, False)])
    if await kit.assistant.approvals.stop(visit.origin):
        await kit.store.commit(visit.origin.scope, [_mark(visit, message.message_id, True)])


async def submit_unless_stopped(visit: Visit, message: Message, text: str, quoted: str = "") -> None:
    """A /stop may come while this message waits or is prepared, or just as it becomes a turn."""
    if stop := await _since(visit, message.message_id):
        visit.say("stopped")
    else:
        turn = await visit.submit(text, quoted=quoted)
        if stop := await _since(visit, message.message_id):
            await visit.kit.assistant.approvals.cancel(turn)
    if stop:
        visit.writes.append(_mark(visit, stop, True))


async def answer_stop(visit: Visit, argument: str) -> None:
    """Its turn in the queue has come. Whatever it stopped says so itself."""
    slipped_through = await visit.kit.assistant.approvals.stop(visit.origin)
    if not (slipped_through or (await _last(visit))["stopped"]):
        visit.say("nothing_to_stop")


def _key(visit: Visit) -> str:
    return key_path(str(visit.kit.client.id), str(visit.place.chat), visit.origin.chat, visit.origin.speaker)


def _mark(visit: Visit, message: int, stopped: bool) -> Put:
    return Put(STOPS, _key(visit), {"message": message, "stopped": stopped}, ttl=_KEPT)


async def _last(visit: Visit) -> Document:
    record = await visit.kit.store.get(visit.origin.scope, STOPS, _key(visit))
    return record.value if record else {"message": 0, "stopped": False}


async def _since(visit: Visit, message: int) -> int | None:
    """The id of a /stop that came after this message."""
    last: int = (await _last(visit))["message"]
    return last if last > message else None
