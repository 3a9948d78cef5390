"""Messages: sending, following, cancelling and rating them, and their approvals."""

from typing import Annotated, Any

from fastapi import APIRouter, Header, Query, Response

from bot.app.assistant import Assistant
from bot.channels.http.events import EXAMPLE, event_stream
from bot.channels.http.schemas import (
    API,
    LONGEST_WAIT,
    ApprovalAnswer,
    Feedback,
    NewMessage,
    Result,
    api_origin,
)
from bot.errors import AlreadyDone, NotFound
from bot.turns.inbox import Inbox
from bot.turns.record import Incoming, Turn

PENDING: dict[int | str, dict[str, Any]] = {202: {"model": Result, "description": "Still pending."}}
EVENTS: dict[int | str, dict[str, Any]] = {
    200: {"content": {"text/event-stream": {"schema": {"type": "string"}, "example": EXAMPLE}}}
}
Seconds = Annotated[float, Query(ge=0, le=LONGEST_WAIT, description="Seconds to wait for the result.")]


async def find_message(assistant: Assistant, identifier: str) -> Turn:
    """The API key acts for `api:` users, and for no one else."""
    turn = await assistant.inbox.find(identifier)
    if turn.origin.channel != API:
        raise NotFound("There is no such message.")
    return turn


async def result_within(inbox: Inbox, turn: Turn, seconds: float, response: Response) -> Result:
    return _result(await inbox.wait(turn, seconds), response)


def _result(turn: Turn, response: Response) -> Result:
    response.status_code = 202 if turn.status == "pending" else 200
    return Result.of(turn)


def routes(assistant: Assistant) -> APIRouter:
    router = APIRouter()
    for part in (_asking, _following):
        router.include_router(part(assistant))
    return router


def _asking(assistant: Assistant) -> APIRouter:
    router, settings = APIRouter(tags=["messages"]), assistant.host.settings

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
        return _result(await assistant.inbox.ask(message, body.wait), response)

    @router.post("/approvals/{id}", responses=PENDING)
    async def answer_approval(id: str, body: ApprovalAnswer, response: Response) -> Result:
        """Gives the result of the message that waited. A second answer gets 409."""
        # With no roles: the API key never speaks for an operator.
        asker = api_origin(settings, body.user_id).model_copy(update={"roles": ()})
        turn = await assistant.approvals.answer(id, body.approve, asker)
        return await result_within(assistant.inbox, turn, body.wait, response)

    return router


def _following(assistant: Assistant) -> APIRouter:
    router = APIRouter(tags=["messages"])

    @router.get("/messages/{id}")
    async def get_message(id: str, wait: Seconds = 0) -> Result:
        return Result.of(await assistant.inbox.wait(await find_message(assistant, id), wait))

    @router.get("/messages/{id}/events", response_class=Response, responses=EVENTS)
    async def follow_message(id: str, last_event_id: Annotated[str | None, Header()] = None) -> Response:
        """`text`, `reset`, `tool` and `progress` are provisional. The last event, `result`, is final."""
        return await event_stream(assistant, await find_message(assistant, id), last_event_id or None)

    @router.post("/messages/{id}/cancel", responses=PENDING)
    async def cancel_message(id: str, response: Response, wait: Seconds = 5) -> Result:
        """Gives the message's result, which is unchanged if it had already ended."""
        if not (turn := await find_message(assistant, id)).over:
            await assistant.approvals.cancel(turn)
            turn = await assistant.inbox.find(id)
        return await result_within(assistant.inbox, turn, wait, response)

    @router.post("/messages/{id}/feedback", status_code=204)
    async def rate_message(id: str, body: Feedback) -> None:
        """A thumb up or down, from which the bot learns."""
        if not (turn := await find_message(assistant, id)).over:
            raise AlreadyDone("This message has no final reply to rate yet.")
        if not turn.origin.anonymous:
            operations = assistant.reflector.feedback(turn.origin, turn.key, body.good)
            await assistant.host.store.commit(turn.origin.scope, operations)

    return router
