"""Messages: sending, following, cancelling and rating them, and their approvals."""

from typing import Annotated, Any

from fastapi import APIRouter, Header, Query, Response

from agent.reflector import Reflector
from bot.channels.http.events import EXAMPLE, event_stream
from bot.channels.http.schemas import API, ApprovalAnswer, Feedback, NewMessage, api_origin
from bot.channels.rest import LONGEST_WAIT, PENDING, Result, result_of
from bot.errors import AlreadyDone, NotFound
from bot.turns.approvals import Approvals
from bot.turns.host import Host
from bot.turns.inbox import Inbox
from bot.turns.record import Incoming, Turn

EVENTS: dict[int | str, dict[str, Any]] = {
    200: {"content": {"text/event-stream": {"schema": {"type": "string"}, "example": EXAMPLE}}}
}
Seconds = Annotated[float, Query(ge=0, le=LONGEST_WAIT, description="Seconds to wait for the result.")]


def routes(host: Host, inbox: Inbox, approvals: Approvals, reflector: Reflector) -> APIRouter:
    router, settings = APIRouter(tags=["messages"]), host.settings

    async def find(identifier: str) -> Turn:
        """The API key acts for `api:` users, and for no one else."""
        turn = await inbox.find(identifier)
        if turn.origin.channel != API:
            raise NotFound("There is no such message.")
        return turn

    @router.post("/messages", responses=PENDING)
    async def send_message(body: NewMessage, response: Response) -> Result:
        """The message is stored before any answer, so it is dealt with even if you stop waiting."""
        message = Incoming(
            origin=api_origin(settings, body.user_id, body.chat_id),
            text=body.text,
            message_id=body.message_id,
            timezone=body.timezone,
            context=body.context or {},
        )
        return result_of(await inbox.ask(message, body.wait), response)

    @router.post("/approvals/{id}", responses=PENDING)
    async def answer_approval(id: str, body: ApprovalAnswer, response: Response) -> Result:
        """Gives the result of the message that waited. A second answer gets 409."""
        # With no roles: the API key never speaks for an operator.
        asker = api_origin(settings, body.user_id).model_copy(update={"roles": ()})
        turn = await approvals.answer(id, body.approve, asker)
        return result_of(await inbox.wait(turn, body.wait), response)

    @router.get("/messages/{id}")
    async def get_message(id: str, wait: Seconds = 0) -> Result:
        return Result.of(await inbox.wait(await find(id), wait))

    @router.get("/messages/{id}/events", response_class=Response, responses=EVENTS)
    async def follow_message(id: str, last_event_id: Annotated[str | None, Header()] = None) -> Response:
        """`text`, `reset`, `tool` and `progress` are provisional. The last event, `result`, is final."""
        return await event_stream(host.store, inbox, await find(id), last_event_id or None)

    @router.post("/messages/{id}/cancel", responses=PENDING)
    async def cancel_message(id: str, response: Response, wait: Seconds = 5) -> Result:
        """Gives the message's result, which is unchanged if it had already ended."""
        if not (turn := await find(id)).over:
            await approvals.cancel(turn)
            turn = await inbox.find(id)
        return result_of(await inbox.wait(turn, wait), response)

    @router.post("/messages/{id}/feedback", status_code=204)
    async def rate_message(id: str, body: Feedback) -> None:
        """A thumb up or down, from which the bot learns."""
        if not (turn := await find(id)).over:
            raise AlreadyDone("This message has no final reply to rate yet.")
        if not turn.origin.anonymous:
            operations = reflector.feedback(turn.origin, turn.key, body.good)
            await host.store.commit(turn.origin.scope, operations)

    return router
