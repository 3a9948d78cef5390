"""Running a skill's code: its hooks, its time limit, and what its failures mean."""

import asyncio
import inspect
import logging
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_jsonable_python

from agent.run import Interrupt
from agent.tools.context import Context
from agent.tools.errors import ToolError
from agent.tools.observation import KEPT, Observation, as_text, storable
from agent.tools.tool import Function, Tool
from memory.store import StoreError

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class ToolCall:
    """What a hook is told of the call."""

    tool: str
    arguments: dict[str, Any]


async def run_function(function: Function, /, *arguments: Any, **named: Any) -> Any:
    """A plain function gets a thread, so that it cannot stall other chats."""
    if inspect.iscoroutinefunction(function):
        return await function(*arguments, **named)
    result = await asyncio.to_thread(function, *arguments, **named)
    return await result if inspect.isawaitable(result) else result


async def invoke(tool: Tool, ctx: Context, arguments: dict[str, Any]) -> Observation:
    # Copies, so that neither a hook nor a failed attempt can alter what was checked and approved.
    call = ToolCall(tool.name, deepcopy(arguments))
    at_risk = False  # Something may have happened that must not happen twice.
    try:
        async with asyncio.timeout(tool.timeout):
            for hook in tool.before:
                await run_function(hook, ctx, call)
            at_risk = not tool.safe_to_repeat
            result = await run_function(tool.function, ctx, **deepcopy(arguments))
        data = storable(to_jsonable_python(result, fallback=str, bytes_mode="base64"))
    except (StoreError, Interrupt):
        raise
    except TimeoutError:
        cause = f"{tool.name} gave no answer in time"
        if at_risk:
            return Observation.of_unknown_outcome(cause)
        return Observation(status="error", code="timeout", error=cause, retryable=True)
    except (Exception, SystemExit) as error:
        seen = failure(tool.name, error)
        if at_risk and not isinstance(error, ToolError):
            return Observation.of_unknown_outcome(f"{tool.name} broke off ({type(error).__name__})")
        return seen
    await _run_after_hooks(tool, ctx, call, result)
    if len(text := as_text(data)) > KEPT:
        data = f"{text[:KEPT]} [cut: the result had {len(text)} characters]"
    return Observation(status="ok", data=data, changed=tool.risk != "read")


def failure(tool: str, error: BaseException) -> Observation:
    if isinstance(error, ToolError):
        return Observation.of_error(error)
    log.error("%s raised", tool, exc_info=error)
    # The exception's text may hold a key or an address, so only the log gets it.
    return Observation(status="error", code="crashed", error=f"{tool} failed ({type(error).__name__}).")


async def _run_after_hooks(tool: Tool, ctx: Context, call: ToolCall, result: Any) -> None:
    for hook in tool.after:
        try:
            async with asyncio.timeout(tool.timeout):
                await run_function(hook, ctx, call, result)
        except (Exception, SystemExit):
            # The call has happened, and must be reported as such.
            log.exception("a hook after %s failed", tool.name)
