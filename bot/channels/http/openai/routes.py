"""`/v1/chat/completions` and `/v1/models`."""

import json
import logging
from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Header, HTTPException
from sse_starlette import EventSourceResponse

from bot.channels.http.openai.completion import Completion
from bot.channels.http.openai.errors import OpenAIError, error_body
from bot.channels.http.openai.schemas import (
    MODEL,
    ChatCompletion,
    ChatRequest,
    Choice,
    Model,
    ModelList,
    Reply,
    TokenUsage,
    User,
)
from bot.channels.http.openai.transcript import Transcript
from bot.channels.http.schemas import API, DEFAULT_CHAT, api_origin
from bot.channels.rest import Zone
from bot.config.settings import DRAIN_SECONDS
from bot.errors import Invalid, NotFound
from bot.turns.approvals import Approvals
from bot.turns.host import Host
from bot.turns.inbox import Inbox
from memory.origin import ANONYMOUS, Origin
from memory.store import StoreError

log = logging.getLogger(__name__)

# No user's id is empty, so this scope is nobody's.
NOBODY = Origin(scope=f"{API}:", chat=DEFAULT_CHAT, channel=API, speaker="", roles=(ANONYMOUS,))
_ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": OpenAIError, "description": "Refused, for the cause given."},
    503: {"model": OpenAIError, "description": "The store is down."},
}
_STREAM = {"text/event-stream": {"schema": {"type": "string"}}}


def routes(host: Host, inbox: Inbox, approvals: Approvals) -> APIRouter:
    router = APIRouter(tags=["OpenAI-compatible"], responses=_ERRORS)

    @router.get("/models")
    async def list_models() -> ModelList:
        return ModelList(data=[Model()])

    @router.get("/models/{model}")
    async def get_model(model: str) -> Model:
        if model != MODEL:
            raise NotFound(f"The only model is {MODEL}.")
        return Model()

    @router.post("/chat/completions", response_model=ChatCompletion, responses={200: {"content": _STREAM}})
    async def complete_chat(
        body: ChatRequest,
        x_offhand_user: Annotated[User, Header(description="In place of `user`.")] = None,
        x_openwebui_user_id: Annotated[User, Header(description="Counts if no other user is named.")] = None,
        x_offhand_timezone: Annotated[Zone | None, Header(examples=["Europe/Berlin"])] = None,
    ) -> ChatCompletion | EventSourceResponse:
        """The client's messages are the history. An approval is asked, and answered, in text."""
        user = _user(body.user, x_offhand_user) or x_openwebui_user_id
        transcript = Transcript.of(body.messages)
        # A client's own request, as for a title, must neither rerun the user's messages nor be remembered.
        caller = api_origin(host.settings, user) if user and not transcript.pasted else NOBODY
        completion = await Completion.start(
            host.store, inbox, approvals, transcript, caller, x_offhand_timezone
        )
        if body.stream:
            return _stream(
                completion, approvals, bool(body.stream_options and body.stream_options.include_usage)
            )
        try:
            reply = Reply(content="".join([piece async for piece in completion.pieces(streaming=False)]))
        except StoreError as error:  # OpenAI's clients would retry a 503, and so run the message again.
            raise HTTPException(503, _broken_off(completion, error), {"x-should-retry": "false"}) from None
        turn = completion.turn
        return ChatCompletion(
            id=turn.id,
            created=int(turn.received_at),
            choices=[Choice(message=reply)],
            usage=TokenUsage.of(turn),
        )

    return router


def _user(in_body: str | None, in_header: str | None) -> str | None:
    if in_header is None:
        return in_body
    try:
        user = in_header.encode("latin-1").decode()  # A header's bytes arrive as Latin-1.
    except UnicodeError:
        user = in_header
    if in_body not in (None, user):
        raise Invalid("`user` and X-Offhand-User name different users.")
    return user


def _broken_off(completion: Completion, error: StoreError | NotFound) -> str:
    log.error("A completion broke off: %s", error)
    if isinstance(error, NotFound):
        return str(error)
    return f"The store is not available, but the message was taken. {completion.whereabouts}"


def _stream(completion: Completion, approvals: Approvals, with_usage: bool) -> EventSourceResponse:
    def chunk(**fields: Any) -> str:
        turn = completion.turn
        head = {"id": turn.id, "object": "chat.completion.chunk", "created": int(turn.received_at)}
        return json.dumps(head | {"model": MODEL} | fields)

    def delta(finish_reason: str | None = None, **fields: str) -> str:
        return chunk(choices=[{"index": 0, "delta": fields, "finish_reason": finish_reason}])

    async def chunks() -> AsyncIterator[str]:
        yield delta(role="assistant", content="")
        try:
            async for piece in completion.pieces(streaming=True):
                yield delta(content=piece)
        except (StoreError, NotFound) as error:
            yield error_body(503, _broken_off(completion, error)).model_dump_json()
            return
        yield delta("stop")
        if with_usage:
            yield chunk(choices=[], usage=TokenUsage.of(completion.turn).model_dump())
        yield "[DONE]"

    async def stop(_: object) -> None:
        """Cancel the turn. A chat client's stop button only closes the connection."""
        if completion.turn.status == "pending":
            await approvals.cancel(completion.turn)

    return EventSourceResponse(
        chunks(), sep="\n", client_close_handler_callable=stop, shutdown_grace_period=DRAIN_SECONDS
    )
