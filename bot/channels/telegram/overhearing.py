"""In a group, the plain answer to the bot's own question needs no mention."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from aiogram.types import Message

from bot.channels.telegram.parsing import is_foreign, replied
from bot.channels.telegram.sent import last_shown
from bot.turns.record import latest_turns
from bot.turns.yes_no import verdict
from memory.origin import Origin
from memory.store import Put, Store

CHATTER = "telegram-chatter"  # The number of the last message that was not for the bot, by chat and topic.
ANSWER_SECONDS = 300


@dataclass(frozen=True, slots=True)
class Overhearing:
    """Tells an answer from the rest of a group's talk, which must reach neither the model nor the history."""

    store: Store
    answers_question: Callable[[Origin, str, bool], Awaitable[bool]]

    async def is_answer(self, origin: Origin, message: Message) -> bool:
        marks = {mark.type for mark in message.entities or ()}
        for_others = replied(message) or marks & {"mention", "text_mention", "bot_command"}
        if not message.text or is_foreign(message) or for_others:
            return False
        number, sent = await last_shown(self.store, origin, message.chat.id, message.message_id)
        if sent is None or sent.origin.speaker != origin.speaker:
            return False
        if not (turns := await latest_turns(self.store, origin)) or (turn := turns[0]).key != sent.turn:
            return False
        if message.date.timestamp() - turn.received_at - (turn.seconds or 0) > ANSWER_SECONDS:
            return False
        chatter = await self.store.get(origin.scope, CHATTER, origin.chat)
        at_once = chatter is None or chatter.value["message"] < number
        if sent.approval:
            return at_once and verdict(message.text) is not None
        words, labels = message.text.casefold(), [choice.casefold() for choice in sent.choices]
        numbers = [str(number) for number in range(1, len(labels) + 1)]
        if labels and at_once and (words in (*labels, *numbers) or verdict(words) is not None):
            return True
        return await self.answers_question(origin, message.text, at_once)


def note_chatter(origin: Origin, message: Message) -> Put:
    return Put(CHATTER, origin.chat, {"message": message.message_id}, ttl=ANSWER_SECONDS)
