"""The class with which a skill's author declares tools."""

import inspect
import re
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, TypeVar, get_args

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from agent.tools.context import Context
from agent.tools.invoke import run_function
from agent.tools.parameters import TypedParameters
from agent.tools.tool import Approver, Function, Risk, Tool

F = TypeVar("F", bound=Function)

_RESERVED = ("reply", "refusal", "alert", "knock", "handoff")  # A notice's kind is its skill's name.


class Skill:
    """Tools that belong together. `settings` is read from OFFHAND_<SKILL>_<FIELD>."""

    def __init__(self, name: str, *, settings: type[BaseModel] | None = None) -> None:
        if not re.fullmatch(r"[a-z][a-z0-9_]{0,31}", name):
            raise ValueError(f"a skill's name is up to 32 lower-case letters, digits and _, not {name!r}")
        if name in _RESERVED:
            raise ValueError(f"a skill cannot be called {name}, which names one of the bot's own messages")
        if settings is not None and not (isinstance(settings, type) and issubclass(settings, BaseModel)):
            raise TypeError("a skill's settings are a subclass of pydantic's BaseModel")
        self.name = name
        self._settings = settings
        self._tools: dict[str, Tool] = {}
        self._parsers: dict[str, Callable[[str], Any]] = {}
        self._before: list[tuple[Collection[str], Function]] = []
        self._after: list[tuple[Collection[str], Function]] = []
        self._background: dict[str, Function] = {}
        self._on_wake: Function | None = None
        self._handlers: dict[str, Function] = {}
        self._fallbacks: dict[str, str] = {}

    def tool(
        self,
        *,
        risk: Risk,
        name: str | None = None,
        repeatable: bool | None = None,
        undoable: bool = False,
        timeout: float = 30,
        roles: Collection[str] = (),
        example: Mapping[str, Any] | None = None,
        preview: Function | None = None,
        approval: Function | None = None,
        cost: Function | None = None,
        max_cost: float = 0,
        approver: Approver = "asker",
        sourced: Collection[str] = (),
        fetches: str | None = None,
        untrusted: bool = False,
    ) -> Callable[[F], F]:
        """Offer a typed function as the tool `<skill>.<name>`. Its docstring is what the model reads."""
        for option, value, allowed in (("risk", risk, Risk), ("approver", approver, Approver)):
            if value not in get_args(allowed):
                raise ValueError(f"{option} is one of {', '.join(get_args(allowed))}, not {value!r}")
        if approver == "operator" and not (risk == "high" or approval or cost):
            raise ValueError('approver="operator" would never be asked: add risk="high", approval or cost')
        if name is not None and not re.fullmatch(r"[\w-]+", name):
            raise ValueError(f"a tool's name is letters, digits, _ and -, without its skill's, not {name!r}")
        if not timeout > 0:
            raise ValueError("timeout is a number of seconds above 0")

        def declare(function: F) -> F:
            parameters = TypedParameters(function)
            tool = Tool(
                name=f"{self.name}.{name or function.__name__}",
                description=" ".join((inspect.getdoc(function) or "").split()),
                function=function,
                parameters=parameters,
                risk=risk,
                repeatable=risk == "read" if repeatable is None else repeatable,
                undoable=undoable,
                timeout=timeout,
                roles=_names(roles),
                example=example,
                preview=preview,
                approval=approval,
                cost=cost,
                max_cost=max_cost,
                approver=approver,
                sourced=_names(sourced),
                fetches=fetches,
                untrusted=untrusted,
            )
            if unknown := {*tool.sourced, *_names(fetches or ())} - set(parameters.names):
                raise ValueError(f"{tool.name} has no parameter {', '.join(sorted(unknown))}")
            for option, rule in (("approval", approval), ("cost", cost), ("preview", preview)):
                if rule is not None:
                    _check_rule(f"the {option} rule of {tool.name}", rule, parameters.names)
            if tool.name in self._tools:
                raise ValueError(f"{tool.name} is declared twice")
            self._tools[tool.name] = tool
            return function

        return declare

    def slot(self, function: F) -> F:
        """Offer `function(text)` as the slot type `<skill>.<function>`. None refuses the text."""
        _check_takes(function, ("text",))
        if inspect.iscoroutinefunction(function):
            raise TypeError("a slot's parser is a plain function: it runs while a message is read")
        # The value goes into the turn's journal, which holds JSON.
        self._parsers[f"{self.name}.{function.__name__}"] = lambda text: to_jsonable_python(function(text))
        return function

    def before(self, *tools: str) -> Callable[[F], F]:
        """Call `hook(ctx, call)` before these tools, or all of this skill's. A ToolError refuses the call."""
        return self._hook(self._before, tools, ("ctx", "call"))

    def after(self, *tools: str) -> Callable[[F], F]:
        """Call `hook(ctx, call, result)` after one of these tools, or of this skill's, has succeeded."""
        return self._hook(self._after, tools, ("ctx", "call", "result"))

    def background(self, function: F) -> F:
        """Let `ctx.defer` queue this function by its name."""
        self._background[function.__name__] = function
        return function

    def on_wake(self, function: F) -> F:
        """Call `function(ctx, key, value)` when a stored value's `wake_at` has come."""
        _check_takes(function, ("ctx", "key", "value"))
        self._on_wake = function
        return function

    def on_agenda(self, function: F) -> F:
        """Show in an agenda the (time, text) pairs that `function(ctx, start, end)` gives."""
        _check_takes(function, ("ctx", "start", "end"))
        self._handlers["agenda"] = partial(run_function, function)
        return function

    def on_undo(self, function: F) -> F:
        """Call `function(ctx, key, undone, restored)` for each stored value that "undo" puts back."""
        _check_takes(function, ("ctx", "key", "undone", "restored"))
        self._handlers["undo"] = partial(run_function, function)
        return function

    def fallback(self, intent: str, other: str) -> None:
        """Try `other` with the same slots when the direct answer to `intent` fails with `not_found`."""
        self._fallbacks[intent] = other

    def _hook(
        self, hooks: list[tuple[Collection[str], Function]], tools: Collection[str], given: Collection[str]
    ) -> Callable[[F], F]:
        if not all(isinstance(tool, str) for tool in tools):
            raise TypeError('a hook names its tools: @skill.after("verb"), or @skill.after() for all')
        names = [tool if "." in tool else f"{self.name}.{tool}" for tool in tools] or [f"{self.name}.*"]

        def register(function: F) -> F:
            _check_takes(function, given)

            async def hook(ctx: Context, *rest: Any) -> None:
                await run_function(function, ctx._of_skill(self.name), *rest)

            hooks.append((names, hook))
            return function

        return register


def _check_takes(function: Function, given: Collection[str]) -> None:
    """Check a function's signature at load. Otherwise it would fail at first use, and only in the log."""
    try:
        inspect.signature(function).bind(*given)
    except TypeError:
        raise TypeError(f"this function must take ({', '.join(given)})") from None


def _check_rule(what: str, rule: Function, arguments: Collection[str]) -> None:
    if not callable(rule):
        raise TypeError(f"{what} must be a function, such as lambda ctx: {rule!r}")
    signature = inspect.signature(rule)
    try:
        signature.bind("ctx", **{name: None for name in arguments if name in signature.parameters})
    except TypeError:
        raise TypeError(f"{what} takes ctx, then any of: {', '.join(arguments) or 'nothing'}") from None


def _names(given: Collection[str]) -> tuple[str, ...]:
    """One name becomes a tuple of one, so that it is not read as a collection of letters."""
    return (given,) if isinstance(given, str) else tuple(given)
