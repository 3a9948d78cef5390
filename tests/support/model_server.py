"""A scripted OpenAI-compatible server on loopback, in threads of its own, so subprocesses can use it too."""

import itertools
import json
import re
import threading
from collections import deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.model_replies import Reply, call, calls, delta, endless, events, fail, raw, render, say

__all__ = ["ModelServer", "Reply", "call", "calls", "delta", "endless", "events", "fail", "raw", "say"]

NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")


class ModelServer(ThreadingHTTPServer):
    request_queue_size = 1024

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []  # JSON bodies; `sizes` and `headers` run parallel to it.
        self.sizes = []
        self.headers = []
        self.refused = []  # Why requests were answered 400: an invalid one, or nothing left in the script.
        self.pages = {}  # Path -> a `raw` reply, for GET.
        self.routes = {"/v1/chat/completions", "/v1/responses"}
        self.closing = threading.Event()
        self.ids = itertools.count(1)
        self._script = deque()
        self._responders = []
        self._lock = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def script(self, *replies):
        self._script.extend(replies)

    def respond(self, function):
        """`function(body)` gives a reply or None. The latest one is asked first, and the script last."""
        self._responders.insert(0, function)
        return function

    def answer(self, content, headers, check=None):
        body = json.loads(content)
        with self._lock:
            self.sizes.append(len(content))
            self.headers.append({name.lower(): value for name, value in headers.items()})
            self.requests.append(body)
        if not (fault := next((check or faults)(body), None)):
            for function in self._responders:
                if reply := function(body):
                    return body, reply
            with suppress(IndexError):
                return body, self._script.popleft()
        self.refused.append(fault := fault or "the script has no reply left")
        return body, fail(400, fault, type="invalid_request_error")

    def wait(self, event):
        while not (event.wait(0.02) or self.closing.is_set()):
            pass


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        self._send(self.server.pages.get(self.path) or fail(404, f"no route {self.path}"))

    def do_POST(self):
        content = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path not in self.server.routes:
            self._send(fail(404, f"no route {self.path}"))
            return
        check = responses_faults if self.path == "/v1/responses" else faults
        body, reply = self.server.answer(content, self.headers, check)
        if reply.gate:
            self.server.wait(reply.gate)
        if self.server.closing.wait(reply.delay):
            self.close_connection = True
            return
        self._send(render(reply, body, len(content), self.server.ids))

    def _send(self, reply):
        self.send_response(reply.status)
        for name, value in {"Content-Type": "application/json", **reply.headers}.items():
            self.send_header(name, value)
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        for piece in reply.pieces:
            if piece is None:
                self.close_connection = True
                return
            if isinstance(piece, threading.Event):
                self.server.wait(piece)
            elif data := piece.encode() if isinstance(piece, str) else piece:
                self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))
        self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *_):
        pass


def faults(body):
    """What OpenAI, or a stricter server, would refuse in a request."""
    if not body.get("model") or not body.get("messages"):
        yield "model and messages are required"
    if "stream_options" in body and not body.get("stream"):
        yield "stream_options needs stream"
    if not (body.get("max_tokens") or body.get("max_completion_tokens")):
        yield "with no limit on the answer, a small balance cannot cover this request"
    for tool in body.get("tools", ()):
        yield from _schema_faults(tool["function"])
    names = [tool["function"]["name"] for tool in body.get("tools", ())]
    if body.get("tools") == [] or len(names) > 128 or len(set(names)) < len(names):
        yield "tools[] must hold 1 to 128 functions with different names"
    awaited = []
    for place, message in enumerate(body.get("messages", ())):
        role, made = message.get("role"), message.get("tool_calls")
        if role not in ("system", "developer", "user", "assistant", "tool"):
            yield f"messages[{place}] has the role {role!r}"
        if "output_items" in message:
            yield f"messages[{place}] holds the Responses API's items"
        if made == [] or not (isinstance(message.get("content"), str | list) or made):
            yield f"messages[{place}] needs content or calls"
        if role == "tool":
            if message.get("tool_call_id") not in awaited:
                yield f"messages[{place}] with role 'tool' must answer a preceding message with 'tool_calls'"
            awaited = [other for other in awaited if other != message.get("tool_call_id")]
            continue
        if awaited:
            break
        awaited = [one.get("id") for one in made or ()]
        if not all(awaited) or len(set(awaited)) < len(awaited):
            yield f"messages[{place}] has a missing or repeated call id"
        for one in made or ():
            names.append(one["function"]["name"])
            if not _is_object(one["function"]["arguments"]):
                yield f"messages[{place}] has arguments that are not a JSON object"
    if awaited:
        yield f"a message with 'tool_calls' must be followed by a tool message for each id: {awaited}"
    yield from (f"invalid function name {name!r}" for name in names if not NAME.fullmatch(name))


def responses_faults(body):
    """What the Responses API would refuse, by the SDK's list of its parameters, or would quietly keep."""
    from openai.types.responses.response_create_params import ResponseCreateParamsStreaming

    yield from (
        f"Unknown parameter: {n!r}" for n in body if n not in ResponseCreateParamsStreaming.__annotations__
    )
    if body.get("store") is not False or not body.get("max_output_tokens"):
        yield "the request would be kept for 30 days, or has no limit"
    for tool in body.get("tools", ()):
        if "name" not in tool or tool.get("strict") is not False:
            yield "a tool needs its name at the top, and every argument is required unless it is not strict"
        yield from _schema_faults(tool)
    items = body["input"]
    made, answered = (
        [i["call_id"] for i in items if i["type"] == t] for t in ("function_call", "function_call_output")
    )
    if made != answered:
        yield f"the calls {made} do not match the outputs {answered}"
    for item in items:
        if item["type"] == "reasoning" and not item.get("encrypted_content"):
            yield f"Item with id {item['id']!r} not found"
        if item["type"] == "function_call" and not _is_object(item["arguments"]):
            yield "a call's arguments are not a JSON object"
        if item["type"] == "message" and isinstance(item["content"], list):
            kinds = {part["type"] for part in item["content"]} - {"input_text", "input_image", "output_text"}
            yield from (f"Invalid value: {kind!r}" for kind in kinds)


def _schema_faults(function):
    schema, start = function["parameters"], f"Invalid schema for function {function.get('name')!r}:"
    if schema.get("type") != "object" or schema.keys() & {"oneOf", "anyOf", "allOf", "enum", "not"}:
        yield f"{start} it must have type 'object' and no 'oneOf'/'anyOf'/'allOf'/'enum'/'not' at the top"
    parts = [schema]
    for part in parts:
        if (
            isinstance(part, dict)
            and part.get("type") in ("array", ["array", "null"])
            and "items" not in part
        ):
            yield f"{start} array schema missing items"
        parts += part.values() if isinstance(part, dict) else part if isinstance(part, list) else ()


def _is_object(text):
    with suppress(ValueError, TypeError):
        return isinstance(json.loads(text), dict)
    return False


@pytest.fixture
def model_server():
    with ModelServer() as server:
        yield server
