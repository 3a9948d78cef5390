"""The bot that `offhand.testing` offers."""

import json
import os
from collections.abc import Awaitable, Collection, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Self

from anyio.from_thread import start_blocking_portal

from bot.config.settings import load_settings
from bot.skills.catalog import Catalog
from bot.testing.sandbox import open_sandbox
from bot.testing.scripted_model import MODEL, REFLECTOR, ScriptedModel, Step
from bot.turns.record import Incoming, Turn
from memory.encoder import load_encoder
from memory.ingest import ingest
from memory.origin import GLOBAL

_encoder = cache(load_encoder)
_SETTLE_SECONDS = 30


@dataclass(frozen=True, slots=True, kw_only=True)
class Called:
    tool: str
    arguments: Any
    ok: bool
    result: Any
    error: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply:
    text: str
    status: str
    path: str | None
    intent: str | None
    calls: Sequence[Called]
    choices: Sequence[str] = ()
    sources: Sequence[Mapping[str, str | None]] = ()


class Bot:
    """Use it in a `with` block. It runs in a thread of its own, so plain and async tests call it alike.

    It reads neither the environment nor `.env`. No built-in skill is on unless `settings` says so.
    """

    def __init__(self, *skills: str | os.PathLike[str], settings: Mapping[str, object] | None = None) -> None:
        self._environment = {
            "OFFHAND_SKILLS": ",".join(os.fspath(skill) for skill in skills),
            "OFFHAND_BUILTIN_SKILLS": "none",
            "OFFHAND_PRICES": json.dumps(dict.fromkeys((MODEL, REFLECTOR), (0, 0, 0))),
            **{name: str(value) for name, value in (settings or {}).items()},
        }
        self._waiting: Turn | None = None

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self._model = ScriptedModel()
            stack.callback(self._model.close)
            scripted = {
                "OPENAI_BASE_URL": self._model.url,
                "OFFHAND_MODEL": MODEL,
                "OFFHAND_REFLECTOR_MODEL": REFLECTOR,
            }
            settings = load_settings(self._environment | scripted)
            opening = open_sandbox(settings, Catalog(settings), _encoder(settings.encoder))
            self._portal = stack.enter_context(start_blocking_portal())
            self._sandbox = stack.enter_context(self._portal.wrap_async_context_manager(opening))
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        self._stack.close()

    @property
    def notices(self) -> list[str]:
        """What the bot has sent by itself so far, as with `ctx.notify`."""
        return [outgoing.text for outgoing in self._sandbox.notices]

    def ingest(self, path: str | os.PathLike[str]) -> None:
        """Give every user a document, as `offhand ingest` does."""
        file = Path(path)
        self._portal.call(ingest, self._sandbox.memory, GLOBAL, file.name, file.read_bytes())

    def send(
        self,
        text: str,
        *,
        model: Sequence[Step] = (),
        user: str = "tester",
        roles: Collection[str] = (),
        timezone: str | None = None,
        context: Mapping[str, Any] | None = None,
    ) -> Reply:
        """`model` is what the model answers, in order. The test fails unless exactly those steps are used."""
        self._model.script.clear()
        self._model.script.extend(model)
        origin = self._sandbox.origin(user, roles=(roles,) if isinstance(roles, str) else tuple(roles))
        message = Incoming(origin=origin, text=text, timezone=timezone, context=dict(context or {}))
        return self._portal.call(self._reply, self._sandbox.send(message))

    def approve(self, approve: bool = True) -> Reply:
        """Answer the last reply's approval, as the user or the operator. The script goes on."""
        if self._waiting is None:
            raise AssertionError("the last reply asked for no approval")
        return self._portal.call(self._reply, self._sandbox.answer(self._waiting, approve))

    async def _reply(self, coming: Awaitable[Turn]) -> Reply:
        self._model.ran_out = False
        turn = await coming
        self._waiting = None if turn.over else turn
        if self._model.ran_out:
            raise AssertionError(f"{turn.message.text!r} needed the model, and its script had no step left")
        if turn.over and (unused := len(self._model.script)):
            raise AssertionError(
                f"{unused} of the model's steps were not used; the {turn.path} path said {turn.reply!r}"
            )
        if not await self._sandbox.settle(turn.origin, _SETTLE_SECONDS):
            errors = [job.error for job in await self._sandbox.store.parked()]
            raise AssertionError(f"background work did not finish: {errors or 'it is still running'}")
        calls = [
            Called(
                tool=one.tool,
                arguments=one.arguments,
                ok=one.seen.ok,
                result=one.seen.data,
                error=one.seen.error,
            )
            for one in await self._sandbox.calls(turn)
        ]
        return Reply(
            text=turn.reply or "",
            status=turn.status,
            path=turn.path,
            intent=turn.intent,
            calls=calls,
            choices=turn.choices,
            sources=[source.model_dump() for source in turn.sources],
        )
