"""Asking the planner's model for one structured answer, and keeping count of it."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pydantic import BaseModel

from agent.model import Completion, MalformedOutput, Message, Models
from agent.prompts import prompt
from agent.react.steps import THOUGHTS, Thought, count_lost
from agent.run import Run

M = TypeVar("M", bound=BaseModel)

ATTEMPTS = 3


async def ask(
    models: Models,
    run: Run,
    system: str,
    request: str,
    shape: type[M],
    faults: Callable[[M], Sequence[str]] = lambda _: (),
) -> M | None:
    """An answer that code rejects goes back with the reasons. None if it is never mended."""
    messages: list[Message] = [{"role": "system", "content": system}, {"role": "user", "content": request}]
    for _ in range(ATTEMPTS):
        began = time.perf_counter()
        try:
            answer, usage = await models.structured(
                "planner", messages, shape, origin=run.caller.origin, on_lost=partial(count_lost, run)
            )
            text, found = answer.model_dump_json(exclude_defaults=True), faults(answer)
        except MalformedOutput as error:
            answer, usage, text, found = None, error.usage, "…", [str(error)]
        thought = Thought(
            role="planner",
            completion=Completion(text=text, usage=usage),
            seconds=round(time.perf_counter() - began, 4),
            detail="; ".join(found),
        )
        run.journal.stage(f"{THOUGHTS}p{len(run.journal.all(THOUGHTS + 'p', Thought)):03}", thought)
        if not found:
            return answer
        rejection = {"role": "user", "content": prompt("plan_rejected", faults=found[:10])}
        messages[2:] = [{"role": "assistant", "content": text}, rejection]
    return None
