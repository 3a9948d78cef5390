"""Mistakes in an operator's files that show only once everything is loaded."""

import difflib
import logging
from collections.abc import Collection, Iterator, Sequence

from agent.tools.parameters import TypedParameters
from agent.tools.tool import Tool
from bot.config.environment import SetupError
from bot.skills.replies import variables
from bot.skills.sources import BUILTIN, Source, builtin_names, read_folder
from router import Intent, IntentFile

log = logging.getLogger(__name__)

# Any tool can fail in these ways, and `<skill>.<code>` then gives the reply.
_GUARD_CODES = ("crashed", "forbidden", "invalid_arguments", "outcome_unknown", "timeout", "unsourced")


def hint(name: str, known: Collection[str], cutoff: float = 0.6) -> str:
    return "".join(f"; did you mean {close}?" for close in difflib.get_close_matches(name, known, 1, cutoff))


def check_arguments(intent: Intent, tool: Tool, place: str) -> None:
    if not isinstance(tool.parameters, TypedParameters):
        return
    given = {*intent.slots, *intent.arguments}
    if unknown := given - set(tool.parameters.names):
        takes = ", ".join(tool.parameters.names) or "none"
        raise SetupError(f"{place}: {tool.name} has no parameter {min(unknown)}; it takes {takes}")
    if lacking := set(tool.parameters.schema.get("required", ())) - given:
        raise SetupError(
            f"{place}: {tool.name} needs {min(lacking)}; give {intent.name} a slot or an argument for it"
        )


def check_fixed_reply(entries: Sequence[Intent]) -> None:
    """An intent with no tool has no result, so every name that its reply may use is known at load."""
    given = {name for entry in entries for name in (*entry.slots, *entry.arguments)}
    for entry in entries:
        if unknown := variables(entry.reply or "") - given:
            raise SetupError(
                f"{entry.source}:{entry.line}: the reply for {entry.name} uses {min(unknown)}, "
                f"which is not one of its slots{hint(min(unknown), given)}"
            )


def check_context(intent: Intent, intents: Sequence[Intent]) -> None:
    """A misspelt name in `follows` would never match, and one in `offer` would fail only in a chat."""
    place, names = f"{intent.source}:{intent.line}", {one.name for one in intents}
    for name in intent.follows:
        known = {*names, *map(_skill_of, names), "*"}
        if name not in known and _skill_of(name) not in set(builtin_names()) - known:
            raise SetupError(
                f"{place}: {intent.name} follows {name}, which is no intent or skill{hint(name, known)}"
            )
    slots = {slot for one in intents if one.name == intent.name for slot in one.slots}
    if unknown := variables(intent.offer or "") - slots:
        raise SetupError(
            f"{place}: the offer of {intent.name} uses {min(unknown)}, which is not one of its slots"
        )


def check_reply_keys(sources: Sequence[Source], tools: Collection[str], servers: Collection[str]) -> None:
    """A text under a key that nothing asks for would never show."""
    files = [(source, path, file) for source in sources for path, file in source.files.items()]
    known = {*tools, *(intent.name for _, _, file in files for intent in file.intents)}
    known |= {f"{tool}.undone" for tool in tools}
    known |= {key for source, _, file in files if source.builtin for key in file.replies}
    known |= {f"{_skill_of(tool)}.{code}" for tool in tools for code in _GUARD_CODES}
    stock = {_skill_of(key) for source, _, file in files if source.builtin for key in _keys(file)}
    coded = {skill.name for source in sources if not source.builtin for skill in source.skills}
    for source, path, file in files:
        for key in file.replies:
            place, skill = f"{path}:{file.line_of(key)}", _skill_of(key)
            if key in known or skill in servers:
                continue
            if skill in coded or (source.skills and skill not in stock):
                # Code may ask for any key, so a near miss is only a suspicion.
                if close := hint(key, known - file.replies.keys(), 0.9):
                    log.warning("%s: no intent or tool is called %s%s", place, key, close)
            elif key not in _builtin_keys(skill):
                raise SetupError(f"{place}: there is no reply {key} to override{hint(key, known)}")


def _builtin_keys(skill: str) -> set[str]:
    """A text for a skill that is off is no mistake."""
    files = read_folder(BUILTIN / skill).values() if skill in builtin_names() else ()
    return {key for file in files for key in _keys(file)}


def _keys(file: IntentFile) -> Iterator[str]:
    yield from file.replies
    yield from (intent.name for intent in file.intents)


def _skill_of(key: str) -> str:
    return key.partition(".")[0]
