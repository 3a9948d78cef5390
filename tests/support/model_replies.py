"""What the scripted model server can answer. Import these from tests.support.model_server."""

import itertools
import json
import threading
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Reply:
    text: str | None = None
    calls: tuple = ()  # (name, arguments as text)
    finish_reason: str | None = None
    usage: dict | None = None
    status: int = 200
    pieces: tuple | None = (
        None  # A body sent as it is. An Event among them is waited for; None cuts the line.
    )
    headers: dict = field(default_factory=dict)
    delay: float = 0
    gate: threading.Event | None = None

    def after(self, seconds):
        return replace(self, delay=seconds)

    def held(self, event):
        """Not sent until the event is set."""
        return replace(self, gate=event)

    def cut_off(self):
        """As if the token limit had struck, half-way through any arguments."""
        halves = tuple((name, text[: len(text) // 2]) for name, text in self.calls)
        return replace(self, calls=halves, finish_reason="length")

    def saying(self, text):
        return replace(self, text=text)

    def using(self, prompt, output, cached=0):
        details = {"cached_tokens": cached}
        usage = {"prompt_tokens": prompt, "completion_tokens": output, "prompt_tokens_details": details}
        return replace(self, usage=usage)


def say(text):
    """Anything but a string is said as JSON."""
    return Reply(text=text if isinstance(text, str) else json.dumps(text))


def call(name, text=None, /, **arguments):
    """`text` stands in for the arguments, for those that are not a JSON object."""
    return Reply(calls=((name, json.dumps(arguments) if text is None else text),))


def calls(*replies):
    return Reply(calls=tuple(one for reply in replies for one in reply.calls))


def fail(status, message="scripted failure", *, retry_after=None, **fields):
    """`fields` join the error object: type, code, param."""
    headers = {} if retry_after is None else {"Retry-After": str(retry_after)}
    return replace(raw({"error": {"message": message, **fields}}, status=status), headers=headers)


def raw(*pieces, status=200, content_type="application/json"):
    pieces = tuple(json.dumps(piece) if isinstance(piece, dict | list) else piece for piece in pieces)
    return Reply(status=status, pieces=pieces, headers={"Content-Type": content_type})


def events(*items):
    """An event stream of exactly these objects."""
    lines = [f"data: {json.dumps(item)}\n\n" if isinstance(item, dict) else item for item in items]
    return raw(*lines, content_type="text/event-stream")


def endless(piece, start="", status=200):
    """A body that repeats this piece until the client hangs up."""
    text = f"data: {json.dumps(piece)}\n\n" if isinstance(piece, dict) else piece
    return Reply(status=status, pieces=itertools.chain([start], itertools.repeat(text * 20)))


def delta(finish_reason=None, **fields):
    return {"choices": [{"index": 0, "delta": fields, "finish_reason": finish_reason}]}


def render(reply, body, size, ids):
    """A reply as OpenAI would send it for this request."""
    if reply.pieces is not None:
        return reply
    made = [
        {"id": f"call_{next(ids)}", "type": "function", "function": {"name": name, "arguments": text}}
        for name, text in reply.calls
    ]
    finish = reply.finish_reason or ("tool_calls" if made else "stop")
    written = len(reply.text or "") + sum(len(name + text) for name, text in reply.calls)
    usage = reply.usage or {"prompt_tokens": size // 4, "completion_tokens": written // 4 + 1}
    if "input" in body:
        return _response(reply, body, made, usage)
    if not body.get("stream"):
        message = {"role": "assistant", "content": reply.text} | ({"tool_calls": made} if made else {})
        choice = {"index": 0, "message": message, "finish_reason": finish}
        return raw({"object": "chat.completion", "model": body["model"], "choices": [choice], "usage": usage})
    chunks = [
        delta(role="assistant", content=""),
        *(delta(content=part) for part in _parts(reply.text or "")),
    ]
    for index, one in enumerate(made):
        chunks.append(
            delta(tool_calls=[{**one, "index": index, "function": {**one["function"], "arguments": ""}}])
        )
        for part in _parts(one["function"]["arguments"]):
            chunks.append(delta(tool_calls=[{"index": index, "function": {"arguments": part}}]))
    chunks.append(delta(finish))
    if body.get("stream_options", {}).get("include_usage"):
        chunks.append({"choices": [], "usage": usage})
    return events(*chunks, "data: [DONE]\n\n")


def _response(reply, body, made, usage):
    """The same in the Responses API's form, from a model that reasons."""
    thought = {"type": "reasoning", "id": "rs_1", "summary": []}
    if "reasoning.encrypted_content" in body.get("include", ()):
        thought["encrypted_content"] = "sealed"
    output, chunks = [thought], [{"type": "response.created", "response": {"status": "in_progress"}}]
    if reply.text:
        part = {"type": "output_text", "text": reply.text, "annotations": []}
        output.append({"type": "message", "id": "msg_1", "role": "assistant", "content": [part]})
        chunks += [{"type": "response.output_text.delta", "delta": part} for part in _parts(reply.text)]
    for one in made:
        output.append(
            {"type": "function_call", "id": f"fc_{one['id']}", "call_id": one["id"], **one["function"]}
        )
        chunks.append(
            {"type": "response.function_call_arguments.delta", "delta": one["function"]["arguments"]}
        )
    reason = {"length": "max_output_tokens"}.get(reply.finish_reason, reply.finish_reason)
    response = {
        "object": "response",
        "status": "incomplete" if reason else "completed",
        "incomplete_details": reason and {"reason": reason},
        "error": None,
        "output": output,
        "usage": {
            "input_tokens": usage["prompt_tokens"],
            "input_tokens_details": usage.get("prompt_tokens_details", {}),
            "output_tokens": usage["completion_tokens"],
        },
    }
    chunks.append({"type": f"response.{response['status']}", "response": response})
    return (
        events(*(f"event: {c['type']}\ndata: {json.dumps(c)}\n\n" for c in chunks))
        if body.get("stream")
        else raw(response)
    )


def _parts(text):
    return [text[start : start + 5] for start in range(0, len(text), 5)]
