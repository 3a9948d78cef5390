"""Every error is `{"detail": "the cause"}`."""

import asyncio
import logging
import math
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bot.channels.http.openai.errors import PATHS, OpenAIErrors, error_body
from bot.errors import Refusal, TooMany
from memory.store import StoreError

log = logging.getLogger(__name__)

STORE_DOWN = "The store is not available. Try again shortly."
STOPPING = "The server is shutting down. A message that it took will still be answered. Send all else again."
_UNPARSED: dict[type, str] = {
    RecursionError: "the body is nested too deeply",
    UnicodeDecodeError: "the body is not UTF-8 text",
}


def problem(status: int, detail: str, retry_after: float | None = None) -> JSONResponse:
    headers = None if retry_after is None else {"Retry-After": str(max(math.ceil(retry_after), 1))}
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status, headers)


class ShutdownErrors:
    """Uvicorn cancels the requests that outlast a shutdown's drain, and would answer with a bare 500."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def sending(message: Message) -> None:
            nonlocal started
            started = True
            await send(message)

        try:
            await self._app(scope, receive, sending)
        except asyncio.CancelledError as error:
            # Other cancellations, as by a caller in the same process, must go on.
            if started or "graceful shutdown" not in str(error):
                raise
            response = problem(503, STOPPING, 5)
            response.headers["x-should-retry"] = "false"  # OpenAI's client would run a taken message twice.
            await response(scope, receive, send)


def explain_errors(app: FastAPI) -> None:
    """Called after `AuthMiddleware` is added, so that its refusals are reshaped too."""
    app.add_middleware(ShutdownErrors)
    app.add_middleware(OpenAIErrors)

    @app.exception_handler(HTTPException)
    async def unreadable(request: Request, error: HTTPException) -> JSONResponse:
        detail = _UNPARSED.get(type(error.__cause__), error.detail)
        return JSONResponse({"detail": detail}, error.status_code, error.headers)

    @app.exception_handler(Refusal)
    async def refused(request: Request, error: Refusal) -> JSONResponse:
        return problem(error.status, str(error), error.retry_after if isinstance(error, TooMany) else None)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        return problem(422, "; ".join(_cause(fault) for fault in error.errors()[:5]))

    @app.exception_handler(StoreError)
    async def unavailable(request: Request, error: StoreError) -> JSONResponse:
        log.error("The store failed: %s", error)
        return problem(503, STORE_DOWN, 2)

    @app.exception_handler(Exception)
    async def broken(request: Request, error: Exception) -> JSONResponse:
        detail = "Something went wrong on the server. Its log has the cause."
        if request.url.path.startswith(PATHS):  # This handler stands outside all middleware.
            return JSONResponse(error_body(500, detail).model_dump(), 500)
        return problem(500, detail)


def _cause(fault: dict[str, Any]) -> str:
    """The input is never echoed: it may be huge, or not even valid text."""
    if fault["type"] == "json_invalid":
        return f"the body is not valid JSON: {fault['ctx']['error']}"
    if fault["type"] == "string_unicode" and len(fault["loc"]) == 1:
        return "a field's name is not valid Unicode"
    place = ".".join(str(part)[:64] for part in fault["loc"][1:])
    if not place:
        return (
            "the body must be a JSON object, sent as Content-Type: application/json"
            if fault["type"] != "value_error"
            else str(fault["msg"])
        )
    if fault["type"] == "string_pattern_mismatch" and place.endswith(("_id", "user")):
        return f"{place}: must not be blank or hold control characters"
    return f"{place}: {fault['msg'].removeprefix('Value error, ')}"
