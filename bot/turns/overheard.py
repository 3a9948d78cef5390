"""Whether a group's message that does not address the bot is the answer to its question."""

from datetime import UTC, datetime

from bot.turns.conversation import Conversation
from bot.turns.host import Host
from bot.turns.route import zone_in
from bot.turns.routing import Routing
from bot.turns.yes_no import verdict
from memory.origin import Origin
from router import Question, Situation

_SHORT_ANSWER = 4  # Words, or pairs of Chinese characters.


async def answers_question(host: Host, routing: Routing, origin: Origin, text: str, at_once: bool) -> bool:
    """`at_once` says that nobody has written since the question. Only then can free text be its answer."""
    conversation = await Conversation.load(host.store, origin)
    at_once = at_once and not text.endswith(("?", "？"))
    if (question := conversation.open_question) is None:
        short = len(text.split()) <= _SHORT_ANSWER and (
            text.isascii() or len(text.split()[0]) <= 2 * _SHORT_ANSWER
        )
        return conversation.asked and at_once and short
    if at_once and verdict(text) is False:  # "Never mind."
        return True
    zone = (await host.caller(origin)).zone
    situation = Situation(datetime.now(UTC), zone, conversation.language)
    utterance = routing.read(text, situation)
    if question.zone_for is not None:
        return zone_in(utterance, situation) is not None
    if question.slot is None:
        return False
    asked = Question.from_dict(question.slot)
    if routing.router.answer(asked, utterance.message, situation) is None:
        return False
    intent = host.catalog.intent(asked.intent, asked.language)
    return at_once or not (intent and intent.slots[asked.slot].free)
