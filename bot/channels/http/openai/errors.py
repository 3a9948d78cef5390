"""On OpenAI's routes, every error takes OpenAI's shape, whichever layer refused."""

import json

from pydantic import BaseModel
from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

PATHS = ("/v1/chat/", "/v1/models")
_CODES = {401: "invalid_api_key", 429: "rate_limit_exceeded"}


class Cause(BaseModel):
    message: str
    type: str
    param: str | None = None
    code: str | None = None


class OpenAIError(BaseModel):
    error: Cause


def error_body(status: int, message: str) -> OpenAIError:
    kind = "server_error" if status >= 500 else "invalid_request_error"
    return OpenAIError(error=Cause(message=message, type=kind, code=_CODES.get(status)))


class OpenAIErrors:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].startswith(PATHS):
            return await self._app(scope, receive, send)
        start: Message = {}

        async def reshaping(message: Message) -> None:
            if message.get("status", 0) >= 400:
                start.update(message)
            elif not start:
                await send(message)
            else:  # An error's body comes in one piece.
                status = 400 if start["status"] == 422 else start["status"]
                headers = dict(Headers(raw=start["headers"]))
                del headers["content-length"]
                body = error_body(status, json.loads(message["body"])["detail"])
                await JSONResponse(body.model_dump(), status, headers)(scope, receive, send)

        return await self._app(scope, receive, reshaping)
