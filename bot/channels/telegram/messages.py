"""What is done with a message that is meant for the bot."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

from aiogram.types import Message, User

from bot.channels.telegram.attachments import Attachments
from bot.channels.telegram.cards import CARD_DELAY, Card, Latest, find_card
from bot.channels.telegram.commands import COMMANDS
from bot.channels.telegram.composing import compose, has_files
from bot.channels.telegram.gate import is_welcome, let_in
from bot.channels.telegram.parsing import command_of, is_foreign, replied, without_mention, words_of
from bot.channels.telegram.preview import TYPING_LASTS
from bot.channels.telegram.stopping import submit_unless_stopped
from bot.channels.telegram.taps import settle
from bot.channels.telegram.visit import Declined, Visit
from bot.channels.telegram.zones import take_location
from bot.channels.yes_no import verdict
from bot.errors import AlreadyDone, NotFound
from bot.turns.handoff import answer_handoff
from bot.turns.record import latest_turns
from memory.outgoing import DELIVER

_ABOUT_AN_ANSWER = ("why", "undo")


async def answer(visit: Visit, parts: list[Message], me: User, files: Attachments) -> None:
    first, command = parts[0], command_of(parts[0], me)
    if command and command[0] == "start" and command[1] and not visit.origin.group:
        await visit.kit.people.redeem(command[1], visit.user, visit.origin.speaker_name)
    if not await let_in(visit, None if first.sender_chat else first.from_user):
        return
    other = replied(first)
    card = (
        await find_card(visit.kit.store, visit.origin.scope, other.chat.id, other.message_id)
        if other
        else None
    )
    if command and command[0] in COMMANDS:
        await COMMANDS[command[0]](visit, command[1])
    elif command and command[0] in _ABOUT_AN_ANSWER and card and card.turn:
        await submit_unless_stopped(visit, first, f"/{command[0]} {card.turn}")
    elif command and len(parts) == 1 and not other:
        await submit_unless_stopped(visit, first, f"/{command[0]} {command[1]}".strip())
    elif first.location and not (first.venue or is_foreign(first)):
        await take_location(visit, first.location)
    elif not (await _answers_handoff(visit, parts, card) or await _answers_request(visit, first, me)):
        slow = any(one and has_files(one) for one in (*parts, other))
        async with _typing(visit) if slow else nullcontext():
            composed = await compose(visit, parts, me, files)
        if composed:
            await submit_unless_stopped(visit, first, *composed)


async def answer_edit(visit: Visit) -> None:
    """What the first wording did is done, so an edit is never run."""
    if await is_welcome(visit) and await visit.seldom("edit", 600):
        visit.say("edited")


async def _answers_request(visit: Visit, message: Message, me: User) -> bool:
    """A plain yes or no is as good as a tap, where it cannot mean anything else."""
    kit, other = visit.kit, replied(message)
    if is_foreign(message) or (approve := verdict(without_mention(message.text or "", me))) is None:
        return False
    if await kit.store.lane_depth(visit.origin.scope, visit.origin.lane(DELIVER)):
        await asyncio.sleep(CARD_DELAY)
    shown = [other.message_id] if other else (await Latest.load(kit.store, visit.origin)).messages
    if not shown or shown[-1] > message.message_id:
        return False
    card = await find_card(kit.store, visit.origin.scope, message.chat.id, shown[-1])
    if card is None or card.approval is None:
        return False
    if not other:  # Then it must be about the last thing that this person asked for.
        turns = await latest_turns(kit.store, visit.origin)
        if not turns or turns[0].key != card.turn:
            return False
    await settle(visit, card.approval, approve)
    await kit.sender.remove_buttons(visit.place, shown[-1])
    return True


async def _answers_handoff(visit: Visit, parts: list[Message], card: Card | None) -> bool:
    if not visit.operator or card is None or card.turn or "handoff" not in card.data:
        return False
    if not all(part.text for part in parts):
        raise Declined("handoff_needs_text")
    try:
        await answer_handoff(visit.kit.host, card.data["handoff"], "\n".join(map(words_of, parts)))
        visit.say("handoff_sent")
    except (AlreadyDone, NotFound):
        visit.say("handoff_closed")
    return True


@asynccontextmanager
async def _typing(visit: Visit) -> AsyncIterator[None]:
    async def keep_typing() -> None:
        while True:
            await visit.kit.provisional.typing(visit.place)
            await asyncio.sleep(TYPING_LASTS)

    typing = asyncio.create_task(keep_typing())
    try:
        yield
    finally:
        typing.cancel()
