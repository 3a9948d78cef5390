"""Buttons and reactions."""

import asyncio
from contextlib import suppress

from aiogram.exceptions import TelegramAPIError
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, MessageReactionUpdated, ReactionTypeEmoji

from bot.channels.telegram.cards import CARD_DELAY, Card, find_card
from bot.channels.telegram.client import Down
from bot.channels.telegram.gate import is_welcome
from bot.channels.telegram.kit import Kit
from bot.channels.telegram.places import TELEGRAM, Place
from bot.channels.telegram.preview import watch_job
from bot.channels.telegram.visit import Declined, Visit
from bot.channels.telegram.welcome import admit
from bot.errors import AlreadyDone, Forbidden, NotFound

SNOOZE = "PT10M"
_THUMBS = {"👍": True, "❤": True, "👎": False}


async def tapped(kit: Kit, query: CallbackQuery) -> Visit:
    message = query.message
    place, number = (
        (Place(message.chat.id), message.message_id) if message else (Place(query.from_user.id), 0)
    )
    visit = await Visit.of(kit, place, query.from_user, number)
    try:
        card = await _card(visit, number)
        if card is None or query.data not in card.actions:
            raise Declined("stale")
        visit.origin = visit.origin.model_copy(update={"chat": card.origin.chat})
        toast, spent = await _act(visit, card, query.data), True
    except Declined as declined:
        toast, spent = visit.text(declined.key, **declined.values), declined.key in ("stale", "settled")
    if spent and message:
        await kit.sender.remove_buttons(place, number)
    with suppress(TelegramAPIError, Down):  # After a restart it is too late to answer, but the tap counts.
        await kit.client.call(AnswerCallbackQuery(callback_query_id=query.id, text=toast[:200]))
    return visit


async def reacted(kit: Kit, change: MessageReactionUpdated) -> None:
    added = (one for one in change.new_reaction if one not in change.old_reaction)
    thumbs = [
        _THUMBS[one.emoji] for one in added if isinstance(one, ReactionTypeEmoji) and one.emoji in _THUMBS
    ]
    if not (thumbs and change.user):
        return
    visit = await Visit.of(kit, Place(change.chat.id), change.user, change.message_id)
    with suppress(Declined):
        card = await _card(visit, change.message_id)
        if card and card.origin.speaker == visit.origin.speaker:
            await _judge(kit, card, thumbs[0])


async def _card(visit: Visit, message: int) -> Card | None:
    if not await is_welcome(visit):
        raise Declined("revoked")
    for pause in (0, CARD_DELAY):
        await asyncio.sleep(pause)
        if card := await find_card(visit.kit.store, visit.origin.scope, visit.place.chat, message):
            return card
    return None


async def _act(visit: Visit, card: Card, action: str) -> str:
    """Gives the words that confirm it."""
    kit, once = visit.kit, f"{visit.id}/{action}"
    if card.approval:
        await settle(visit, card.approval, action == "approve")
    elif not (
        visit.operator if action in ("admit", "refuse") else card.origin.speaker == visit.origin.speaker
    ):
        raise Declined("not_yours")
    elif action in ("admit", "refuse"):
        # Each operator has these buttons, and another may have decided long ago.
        if (person := await kit.people.find(card.data["user"])) and person.status != "waiting":
            raise Declined("settled")
        if action == "admit":
            await admit(kit.host, kit.people, card.data["user"])
        else:
            await kit.people.revoke(card.data["user"])
    elif action in ("undo", "wrong"):
        await visit.submit(f"/{action} {card.turn}", message_id=once)
    elif action == "snooze":
        # The skill's own snooze means the last to fire, which need not be this one.
        what = card.data["what"]
        intent, slots = "reminder.set" if what else "reminder.timer", {"when": SNOOZE, "what": what}
        await visit.submit(visit.text("button.snooze"), message_id=once, intent=intent, slots=slots)
    elif action in ("good", "bad"):
        await _judge(kit, card, action == "good")
    return visit.text(f"tapped.{action}")


async def settle(visit: Visit, approval: str, approve: bool) -> None:
    try:
        turn = await visit.kit.assistant.approvals.answer(approval, approve, visit.origin)
    except AlreadyDone:
        raise Declined("settled") from None
    except Forbidden:
        raise Declined("not_yours") from None
    except NotFound:
        raise Declined("stale") from None
    if turn.origin.channel == TELEGRAM:
        await visit.kit.store.commit(turn.origin.scope, [watch_job(turn)])


async def _judge(kit: Kit, card: Card, good: bool) -> None:
    if card.turn:
        feedback = kit.assistant.reflector.feedback(card.origin, card.turn, good)
        await kit.store.commit(card.origin.scope, feedback, key=f"feedback:{card.turn}:{good}")
