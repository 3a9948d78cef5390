"""The messages of one request, within a budget."""

import re
from collections.abc import Sequence

from agent.model import Message
from agent.model.completion import compact
from agent.prompts import prompt
from agent.react.steps import Brief, Step
from agent.tools.observation import SHOWN, Call, as_text, cut

BYTES_A_TOKEN = 3  # On the safe side for English, and about right for Chinese and JSON.
_RECENT = 2
_GIST = 200


def transcript(brief: Brief, steps: Sequence[Step], budget: int) -> list[Message]:
    """Instructions and the request always stay, and a call never parts from its result.

    While all fits, each request only adds to the last, which is what a provider's cache needs.
    """
    history = list(brief.history)
    groups = [_messages(step, SHOWN) for step in steps]
    summary: list[str] = []
    room = budget - _size([brief.system, brief.request])
    older = max(len(steps) - _RECENT, 0)

    def over() -> bool:
        return _size([history, groups, summary]) > room

    for place in range(older):
        if over():
            groups[place] = _messages(steps[place], _GIST)
    while len(history) > 1 and over():
        del history[0]
    for place in range(older):
        if over():
            groups[place] = []
            summary += [_line(call, 80) for call in steps[place].calls]
    if over():
        summary = [_line(call, 0) for step in steps[:older] for call in step.calls]
    limit = SHOWN
    while limit > _GIST and over():
        limit //= 2
        groups[older:] = [_messages(step, limit) for step in steps[older:]]
    if over():
        history.clear()
    request = brief.request
    if summary:
        request = "\n".join(
            [request, "<context>Your earlier steps:</context>", "<quoted>", *summary, "</quoted>"]
        )
    return [
        {"role": "system", "content": brief.system},
        *(message for exchange in history for message in exchange),
        {"role": "user", "content": request},
        *(message for group in groups for message in group),
    ]


def without_echo(text: str) -> str:
    """A weak model begins by copying the request's context block, which is not for the user."""
    return re.sub(r"\A\s*<context>.*?(?:</context>\s*|\Z)", "", text, flags=re.DOTALL)


def _messages(step: Step, limit: int) -> list[Message]:
    thought = step.thought
    if thought.fault:
        said = thought.completion.message() | {"content": cut(thought.completion.text, limit) or "…"}
        said.pop("tool_calls", None)
        correction = prompt("correction", fault=thought.fault, detail=thought.detail)
        return [said, {"role": "user", "content": correction}]
    message = thought.completion.message()
    results = [
        {
            "role": "tool",
            "tool_call_id": asked["id"],
            "content": call.seen.for_model(limit, advice.text if advice else None),
        }
        for asked, call, advice in zip(message["tool_calls"], step.calls, step.advice, strict=True)
    ]
    return [message, *results]


def _line(call: Call, limit: int) -> str:
    """It may hold outside text, which must not be able to close its block."""
    result = cut(call.seen.error or as_text(call.seen.data), limit) if limit else call.seen.status
    return f"{cut(call.tool, 80)} {cut(as_text(call.arguments), 80)}: {result}".replace("<", "‹")


def _size(value: object) -> int:
    return len(compact(value).encode())
