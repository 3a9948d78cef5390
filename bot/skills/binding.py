"""Gives the router what only a skill's code knows: its own slot types, and which arguments a tool takes."""

import logging
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from agent.tools.parameters import TypedParameters
from bot.config.environment import SetupError
from bot.skills.checks import hint
from bot.skills.skill import Skill
from router import Intent

log = logging.getLogger(__name__)


def bind(intent: Intent, serving: Intent, skills: Collection[Skill]) -> Intent:
    """The intent with its parsers and its veto. `serving` is the entry of its name that names the tool."""
    parsers = {name: parser for skill in skills for name, parser in skill._parsers.items()}
    slots = dict(intent.slots)
    for slot in (slot for slot in intent.slots.values() if slot.custom):
        if slot.type not in parsers:
            raise SetupError(
                f"{intent.source}:{intent.line}: slot '{slot.name}': no skill in OFFHAND_SKILLS "
                f"has the slot type {slot.type}{hint(slot.type, parsers)}"
            )
        slots[slot.name] = replace(slot, parser=parsers[slot.type])
    tool = next((skill._tools[serving.tool] for skill in skills if serving.tool in skill._tools), None)
    if tool is None or not isinstance(tool.parameters, TypedParameters):
        return replace(intent, slots=slots)
    return replace(intent, slots=slots, veto=partial(_veto, serving, tool.parameters))


def _veto(intent: Intent, parameters: TypedParameters, slots: Mapping[str, Any]) -> str | None:
    try:
        fault = parameters.refusal({**intent.arguments, **slots})
    except Exception:
        log.exception("A validator of %s failed", intent.tool)
        return f"{intent.tool} could not check the arguments"
    return fault and f"{intent.tool} would refuse {fault}"
