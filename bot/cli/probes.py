"""Trying each part of a set-up for real, and saying how to mend it."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from agent.mcp import McpServers, ServerConfig
from agent.model import Completion, ModelConfig, ModelError, Role
from agent.model.models import fallback_of
from agent.tools.tool import Tool
from bot.app.assistant import opened_store
from bot.channels.telegram.errors import Down, TokenRefused
from bot.channels.telegram.settings import telegram_settings
from bot.cli.model_trial import ORIGIN, enforces_schemas, uncounted, weakness
from bot.config.environment import SetupError
from bot.config.settings import Settings
from memory.store import StoreError

MODEL_SECONDS = 60
MCP_SECONDS = 30
CONTEXT = "context"
ANSWER_ROOM = 4_000  # Tokens of a context that the request must leave free.
_MODEL_MENDS = {
    "down": "Check OPENAI_BASE_URL (it usually ends in /v1), that the server runs, and any HTTPS_PROXY.",
    "busy": "Try again in a minute, or raise the account's rate limit.",
    "credit": "Add credit to the account.",
    "key": "Check OPENAI_API_KEY.",
    "overflow": "Give the model a larger context window.",
    "rejected": "Check the model's name, and OPENAI_BASE_URL (it usually ends in /v1).",
}
_WORD = {"type": "object", "properties": {"word": {"type": "string"}}, "required": ["word"]}
_LOOK_UP = {
    "type": "function",
    "function": {"name": "look_up", "description": "Get a word's code.", "parameters": _WORD},
}


@dataclass(frozen=True, slots=True)
class Finding:
    part: str
    level: Literal["ok", "note", "fault"]
    text: str
    mend: str = ""

    def __str__(self) -> str:
        mark = "FAULT" if self.level == "fault" else self.level
        return f"{mark:6}{self.part}: {self.text}" + (f"\n      {self.mend}" if self.mend else "")


async def probe_store(settings: Settings) -> Finding:
    try:
        async with opened_store(settings) as store:
            await store.ping()
            parked = len(await store.parked())
    except (SetupError, StoreError) as error:
        mend = (
            "Check that Redis is running there."
            if settings.redis_url
            else "Make the folder writable, with room."
        )
        return Finding("store", "fault", str(error), mend)
    place = "Redis" if settings.redis_url else f"SQLite in {settings.data_dir}"
    if parked:
        return Finding(
            "store", "note", f"{place}, with parked jobs: {parked}", "Retry or drop them at /admin."
        )
    return Finding("store", "ok", place)


async def probe_models(settings: Settings, trial: bool = False) -> AsyncIterator[Finding]:
    """Each model alone, so that the fallback cannot hide a fault. The few tokens are not counted.

    With `trial`, the chat model is also tried at the agent's work.
    """
    config = settings.models
    if config is None:
        yield Finding(
            "model", "note", "OFFHAND_MODEL is not set, so only the skills answer", "Run `offhand init`."
        )
        return
    config = replace(config, timeout=min(config.timeout, MODEL_SECONDS))
    for name in dict.fromkeys(map(config.model_for, get_args(Role))):
        for found in await _probe_model(
            config.alone(name), settings.context_tokens, trial and name == config.model
        ):
            yield found
    if spare := fallback_of(config):
        for found in await _probe_model(spare, settings.context_tokens):
            yield replace(
                found, part=f"fallback {found.part}", mend=found.mend.replace("OPENAI_", "OFFHAND_FALLBACK_")
            )


async def _probe_model(config: ModelConfig, context_tokens: int, trial: bool = False) -> list[Finding]:
    part = f"model {config.model}"
    asked = [
        {"role": "user", "content": f"Use the tool to get the code of the word w{secrets.randbelow(1_000)}."}
    ]
    logging.getLogger("agent.model.prices").setLevel(logging.ERROR)  # It is said below, with its mend.
    try:
        if config.tool_protocol == "schema" and not await enforces_schemas(config):
            mend = "Use a server that does, such as llama.cpp, or set OFFHAND_TOOL_PROTOCOL=auto."
            return [Finding(part, "fault", "its server does not enforce JSON schemas", mend)]
        async with uncounted(config) as models:
            answer = await models.complete("chat", asked, origin=ORIGIN, tools=[_LOOK_UP])
            length = await models.context_length()  # Known only now that the model is loaded.
    except ModelError as error:
        return [Finding(part, "fault", str(error), _MODEL_MENDS[error.kind])]
    findings = [_tool_calling(part, answer), *([await _strength(config)] if trial else [])]
    if length and length < context_tokens:
        text = (
            f"Ollama gives it {length:,} tokens and drops the rest in silence, "
            f"but a request may have {context_tokens:,}"
        )
        mend = (
            f"Start Ollama with OLLAMA_CONTEXT_LENGTH={context_tokens + ANSWER_ROOM}. "
            f"If the model cannot take that, set OFFHAND_CONTEXT_TOKENS={max(length * 3 // 4, 2_000)}."
        )
        findings.append(Finding(f"{CONTEXT} of {config.model}", "fault", text, mend))
    return findings


async def _strength(config: ModelConfig) -> Finding:
    part = f"strength of {config.model}"
    try:
        weak = await weakness(config)
    except ModelError as error:
        mend = "If it is a small model that writes on and on, set OFFHAND_TOOL_PROTOCOL=schema."
        return Finding(part, "note", f"the trial was not finished: {error}", mend)
    if weak:
        return Finding(part, "note", weak.text, weak.advice)
    return Finding(part, "ok", "it passed four easy steps")


def _tool_calling(part: str, answer: Completion) -> Finding:
    if [call.name for call in answer.calls][:1] != ["look_up"]:
        mend = (
            "Choose a model with tool calling, turn that on in the server, "
            "or set OFFHAND_TOOL_PROTOCOL to schema or text."
        )
        return Finding(part, "fault", "it answers, but did not call the tool that it was asked to", mend)
    if answer.usage.unpriced_calls:
        mend = "Only the token caps limit it. Give its price, or 0s for a local one, in OFFHAND_PRICES."
        return Finding(part, "note", "it calls tools, and its price is unknown", mend)
    return Finding(part, "ok", "it calls tools")


async def probe_telegram(settings: Settings) -> Finding:
    if not (own := telegram_settings(settings)).token:
        return Finding(
            "Telegram", "note", "no bot is set", "Get a token from @BotFather, and run `offhand init`."
        )
    # aiogram takes seconds to import, so only a set-up with a bot pays for it.
    from aiogram.exceptions import TelegramAPIError
    from aiogram.methods import GetWebhookInfo

    from bot.channels.telegram.client import Client

    client = Client(own.token, own.telegram_api_url)
    try:
        name = f"@{(await client.me()).username}"
        hook = await client.call(GetWebhookInfo()) if own.telegram_webhook_url else None
    except TokenRefused:
        mend = "Copy TELEGRAM_BOT_TOKEN from @BotFather again."
        return Finding("Telegram", "fault", "the token was refused", mend)
    except (Down, TelegramAPIError) as error:
        mend = "Check the network, and HTTPS_PROXY and OFFHAND_TELEGRAM_API_URL if they are set."
        return Finding("Telegram", "fault", f"the Bot API gave no proper answer ({error})", mend)
    finally:
        await client.close()
    if hook and hook.last_error_message:
        mend = "OFFHAND_TELEGRAM_WEBHOOK_URL must reach /telegram/webhook over HTTPS."
        return Finding(
            "Telegram", "note", f"{name}; the webhook's last error was: {hook.last_error_message}", mend
        )
    return Finding("Telegram", "ok", name)


async def probe_mcp(configs: Sequence[ServerConfig]) -> AsyncIterator[Finding]:
    found: dict[str, list[Tool]] = {}
    servers = McpServers(configs, found.__setitem__)
    try:
        await servers.start(MCP_SECONDS)
    finally:
        await asyncio.shield(servers.close())
    for config in configs:
        if (tools := found.get(config.name)) is None:
            yield Finding(
                f"MCP {config.name}",
                "fault",
                "it did not connect",
                "Run its command, or open its URL, by hand.",
            )
        else:
            asking = sum(tool.risk == "high" for tool in tools)
            yield Finding(f"MCP {config.name}", "ok", f"{len(tools)} tools, of which {asking} need approval")
