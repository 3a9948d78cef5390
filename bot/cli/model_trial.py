"""Four easy steps that show whether a model can be the agent, and under which protocol."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel

from agent.model import Caps, Completion, MalformedOutput, Message, ModelConfig, ModelError, Models, ToolCall
from agent.model.completion import compact
from agent.model.schemas import exactly
from agent.prompts import prompt
from memory.origin import Origin
from memory.store import open_store

ORIGIN = Origin(scope="doctor", chat="", channel="", speaker="")
TOKENS = 1_500  # With room for a model that reasons first.
_TOOLS = [
    {
        "type": "function",
        "function": {"name": name, "description": does, "parameters": exactly(**{takes: {"type": "string"}})},
    }
    for name, does, takes in (
        ("set_alarm", "Set an alarm. time is HH:MM, on the 24-hour clock.", "time"),
        ("find_parcel", "Tell where a parcel is, by its number.", "number"),
        ("add_task", "Add to the user's to-do list.", "task"),
    )
]


@dataclass(frozen=True, slots=True)
class Weakness:
    text: str
    advice: str


class _Word(BaseModel):
    word: str


@asynccontextmanager
async def uncounted(config: ModelConfig) -> AsyncIterator[Models]:
    """Models whose spending goes to a throwaway store."""
    with TemporaryDirectory() as folder:
        store = await open_store(Path(folder), None)
        models = Models(config, store, Caps())
        try:
            yield models
        finally:
            await models.close()
            await store.close()


async def weakness(config: ModelConfig) -> Weakness | None:
    """None if the model passes every step. Raises `ModelError` if it gives no answer."""
    if not (failed := await _failed_steps(config)):
        return None
    text = (
        f"it is too weak for OFFHAND_TOOL_PROTOCOL={config.tool_protocol}: it failed to {', '.join(failed)}"
    )
    larger = "Requests that need no model still work. For the rest, choose a larger model."
    if config.tool_protocol == "schema":
        return Weakness(text, f"Keep this protocol, which suits a small model best. {larger}")
    held = await enforces_schemas(config)
    other = replace(config, tool_protocol="schema" if held else "text")
    still = failed if other == config else await _failed_steps(other)
    setting = f"Set OFFHAND_TOOL_PROTOCOL={other.tool_protocol}"
    if not still:
        return Weakness(text, f"{setting}, with which it passed every step.")
    # A tie goes to the schema, which at least keeps every step short and well formed.
    if len(still) < len(failed) or (held and len(still) == len(failed)):
        return Weakness(text, f"{setting}, though with that it too failed to {', '.join(still)}. {larger}")
    return Weakness(text, f"Keep this protocol: with {other.tool_protocol} it does no better. {larger}")


async def enforces_schemas(config: ModelConfig) -> bool:
    """Whether the server makes the model write a word that only the schema holds."""
    word, asked = secrets.token_hex(3), [{"role": "user", "content": "Give me a word, as JSON."}]
    async with uncounted(replace(config, tool_protocol="schema")) as models:
        try:
            said, _ = await models.structured(
                "chat", asked, _Word, origin=ORIGIN, narrowed=exactly(word={"const": word}), max_tokens=TOKENS
            )
        except MalformedOutput:
            return False
        except ModelError as error:
            if error.kind != "rejected" and error.status != 500:
                raise
            return False
    return said.word == word


async def _failed_steps(config: ModelConfig) -> list[str]:
    async with uncounted(config) as models:

        async def ask(text: str, *later: Message) -> Completion:
            asked = [
                {"role": "system", "content": prompt("system", persona="")},
                {"role": "user", "content": text},
            ]
            return await models.complete(
                "chat", [*asked, *later], origin=ORIGIN, tools=_TOOLS, max_tokens=TOKENS
            )

        where = "Where is my parcel 48213?"
        call = ToolCall(id="trial0001", name="find_parcel", arguments=compact({"number": "48213"}))
        result = {
            "role": "tool",
            "tool_call_id": call.id,
            "content": compact({"status": "ok", "data": "Leeds"}),
        }
        passed = {
            "choose a tool": _calls(await ask(where), "find_parcel", "48213"),
            "use a tool's result": _says(
                await ask(where, Completion(calls=[call]).message(), result), "leeds"
            ),
            "answer without a tool": _says(await ask("What is the capital of France?"), "paris"),
            "work out an argument": _calls(
                await ask("I leave at 10:15. Set an alarm for an hour and a half before that."),
                "set_alarm",
                "8:45",
            ),
        }
    return [step for step, right in passed.items() if not right]


def _calls(answer: Completion, tool: str, argument: str) -> bool:
    return [(call.name, argument in call.arguments) for call in answer.calls] == [(tool, True)]


def _says(answer: Completion, word: str) -> bool:
    return word in answer.text.lower() and not (answer.calls or answer.cut_off)
