"""A model for tests: an OpenAI-compatible server on loopback that answers from a script."""

import json
import threading
from collections import deque
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

MODEL = "scripted"
REFLECTOR = "scripted-reflector"  # Learns nothing, so that reflections take nothing from the script.


@dataclass(frozen=True, slots=True)
class Step:
    """One answer of the scripted model."""

    _message: dict[str, Any]


def say(text: str) -> Step:
    """The model answers with this text."""
    return Step({"content": text})


def call(tool: str, /, **arguments: Any) -> Step:
    """The model calls this tool, named as `<skill>.<verb>`."""
    return Step(
        {"tool_calls": [{"type": "function", "function": {"name": tool, "arguments": json.dumps(arguments)}}]}
    )


class ScriptedModel(ThreadingHTTPServer):
    """Gives the queued steps in order, one for each request."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script: deque[Step] = deque()
        self.ran_out = False
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()

    def answer(self, request: dict[str, Any]) -> tuple[int, dict[str, Any]]:
        if request["model"] != REFLECTOR and not self.script:
            self.ran_out = True
            return 400, {"error": {"message": "the script has no step left"}}
        step = say("{}") if request["model"] == REFLECTOR else self.script.popleft()
        return 200, {
            "choices": [{"message": {"role": "assistant", **step._message}, "finish_reason": "stop"}]
        }


class _Handler(BaseHTTPRequestHandler):
    server: ScriptedModel

    def do_POST(self) -> None:
        status, answer = self.server.answer(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        body = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        pass
