"""Messages and their approvals."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from bot.api.shapes import API, LONGEST_WAIT, ApprovalAnswer, NewMessage, Result, api_origin
from bot.assistant import Assistant
from bot.errors import NotFound
from bot.turns.record import Incoming, Turn

PENDING: dict[int | str, dict[str, Any]] = {202: {"model": Result, "description": "Still pending."}}


async def find_message(assistant: Assistant, identifier: str) -> Turn:
    """The API key acts for `api:` users, and for no one else."""
    turn = await assistant.inbox.find(identifier)
    if turn.origin.channel != API:
        raise NotFound("There is no such message.")
    return turn


async def result_within(assistant: Assistant, turn: Turn, seconds: float, response: Response) -> Result:
    turn = await assistant.inbox.wait(turn, seconds)
    response.status_code = 202 if turn.status == "pending" else 200
    return Result.of(turn)


def routes(assistant: Assistant) -> APIRouter:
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
        return await result_within(assistant, await assistant.inbox.submit(message), body.wait, response)

    @router.get("/messages/{id}")
    async def get_message(id: str, wait: Annotated[float, Query(ge=0, le=LONGEST_WAIT)] = 0) -> Result:
        return Result.of(await assistant.inbox.wait(await find_message(assistant, id), wait))

    @router.post("/approvals/{id}", responses=PENDING)
    async def answer_approval(id: str, body: ApprovalAnswer, response: Response) -> Result:
        """Gives the result of the message that waited. A second answer gets 409."""
        # With no roles: the API key never speaks for an operator.
        asker = api_origin(settings, body.user_id).model_copy(update={"roles": ()})
        turn = await assistant.approvals.answer(id, body.approve, asker)
        return await result_within(assistant, turn, body.wait, response)

    return router
