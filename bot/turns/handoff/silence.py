"""The bot's silence while an operator has the chat."""

from bot.turns.active import ActiveTurn, Answer
from bot.turns.conversation import Conversation
from bot.turns.handoff.relay import relay

FOR_OPERATOR = "operator.message"  # The intent of a turn that went to the operator.


def to_operator(active: ActiveTurn) -> Answer | None:
    """Passes the message on and says nothing, if an operator has the chat.

    Buttons and approved calls still work. So does a client that sends its own history, since it cannot be
    written to.
    """
    message, handoff = active.turn.message, active.conversation.handoff
    if handoff is None or message.intent or active.turn.approval or message.history is not None:
        return None
    active.turn.path, active.turn.intent, active.turn.confidence = None, FOR_OPERATOR, None
    text = "\n\n".join(filter(None, (message.text, message.quoted)))
    active.writes.append(relay(handoff, active.origin, "message", text=text))
    return Answer("")


async def unless_taken_over(active: ActiveTurn, answer: Answer) -> Answer:
    """An operator may join while the agent thinks. Its answer then stands only if it reports a change."""
    if active.turn.path != "agent" or active.turn.command or answer.status == "cancelled":
        return answer
    if answer.approval or any(call.writes for call in active.run.calls().values()):
        return answer
    handoff = (await Conversation.load(active.host.store, active.origin)).handoff
    active.conversation = active.conversation.model_copy(update={"handoff": handoff})
    return to_operator(active) or answer
