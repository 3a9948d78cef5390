"""All that the bot can do, gathered from its sources and checked."""

import logging
from collections.abc import Collection, Iterable, Mapping
from copy import copy
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel

from agent.tools.tool import Function, Tool
from bot.config.environment import SetupError, from_environment, names_of, warn_of_misspelt
from bot.config.settings import PREFIX, Settings
from bot.skills.binding import bind
from bot.skills.checks import check_arguments, check_context, check_fixed_reply, check_reply_keys, hint
from bot.skills.descriptions import description, sample
from bot.skills.entries import cause
from bot.skills.importer import import_skills
from bot.skills.packs import is_own, use_languages
from bot.skills.replies import Replies
from bot.skills.skill import Skill
from bot.skills.sources import Source, sources
from bot.skills.undo import UNDO_TOOL
from bot.skills.watch import Stamp, stamp
from languages import language as pack_of
from router import Intent
from router.intents.marks import unmarked
from router.text.message import read

log = logging.getLogger(__name__)


class Catalog:
    """The skills that are on, with their tools, intents, reply texts and settings."""

    def __init__(self, settings: Settings) -> None:
        self.skills: dict[str, Skill] = {}
        self.tools: dict[str, Tool] = {}
        self.stock: set[str] = set()  # The tools that come with Offhand.
        self.settings: dict[str, Any] = {}
        self._imported: dict[tuple[Path, ...], list[Skill]] = {}
        self._reach: tuple[Mapping[str, Tool], Collection[str]] | None = None  # All tools, and the servers.
        self._configured = settings
        use_languages(settings)
        self.stamp = stamp(settings.skills)  # Taken first, so that an edit during the start is not missed.
        self.sources = list(sources(settings, self._import))
        for source in self.sources:
            for skill in source.skills:
                self._add_skill(skill, source, settings)
        if any(tool.undoable for tool in self.tools.values()):
            self.tools[UNDO_TOOL.name] = UNDO_TOOL
            self.stock.add(UNDO_TOOL.name)
        self._gather()

    def revised(self, changed: list[Source], off: Collection[str] = ()) -> Self:
        """A copy with other texts. Intents that are `off` are not routed to, but their buttons still work."""
        other = copy(self)
        other.sources = changed
        other._gather(off)
        return other

    def files_now(self) -> Stamp:
        return stamp(self._configured.skills)

    def reread(self) -> Self:
        """A copy with the files as they are now, and the same code. Raises SetupError as a start would."""
        other = self.revised(list(sources(self._configured, self._already_imported)))
        if self._reach:
            other.check(*self._reach)
        return other

    def become(self, other: Self) -> None:
        """In one step, so that all who hold this catalog see a whole change."""
        vars(self).update(vars(other))

    @property
    def tool_names(self) -> Collection[str]:
        """With those that are no skill's, once they are known."""
        return self._reach[0] if self._reach else self.tools

    def calls_a_tool(self, intent: Intent) -> bool:
        served = self._reach and intent.tool.partition(".")[0] in self._reach[1]
        return bool(served) or intent.tool != intent.name or intent.tool in self.tool_names

    def entries(self, name: str) -> list[Intent]:
        """The first says what the intent does."""
        return self._entries.get(name, [])

    def warn_of_misspelt(self, environment: Mapping[str, str], sections: Iterable[type[BaseModel]]) -> None:
        """Of settings that are close to one in `sections`, or to a skill's."""
        names = [name for section in sections for name in names_of(section, PREFIX).values()]
        for name, values in self.settings.items():
            names += names_of(type(values), f"{PREFIX}{name.upper()}_").values()
        warn_of_misspelt(environment, names)

    def intent(self, name: str, language: str | None) -> Intent | None:
        """The first entry in that language says which tool serves it. Later ones only add sentences."""
        entries = self._entries.get(name, [])
        return next(
            (entry for entry in entries if entry.language == language), entries[0] if entries else None
        )

    def unanswered(self, name: str) -> bool:
        """Whether it was imported and has neither a reply nor a tool, so that the agent must answer it."""
        entries = self._entries.get(name, [])
        imported = bool(entries) and all(entry.imported for entry in entries)
        return imported and name not in self.replies and name not in self.tools

    def describe(self, language: str, roles: Collection[str] = ()) -> dict[str, str]:
        return {
            name: texts.get(language) or next(iter(texts.values()))
            for name, texts in self._descriptions.items()
            if not self.withholds(name, roles)
        }

    def withholds(self, skill: str, roles: Collection[str]) -> bool:
        """Whether it is a built-in skill of which these roles may use no tool."""
        guarded = self._reach[0] if self._reach else self.tools
        tools = [guarded[name] for name in self.stock if self.tools[name].skill == skill]
        return bool(tools) and not any(tool.permits(roles) for tool in tools)

    def hints(self) -> dict[str, list[str]]:
        """Sentences that call for each tool. The encoder carries the English ones over to other languages."""
        hints: dict[str, list[str]] = {}
        for intent in self.intents:
            if not (intent.training_only or intent.translated):
                hints.setdefault(intent.tool, []).extend(map(unmarked, intent.examples))
        return hints

    def samples(self, name: str, language: str, roles: Collection[str]) -> list[str]:
        """Things that this speaker can say to an intent's skill, those for the intent itself first."""
        samples = []
        for intent in sorted(self.intents, key=lambda intent: intent.name != name):
            tool = self.tools.get((self.intent(intent.name, language) or intent).tool)
            related = intent.name.partition(".")[0] == name.partition(".")[0]
            usable = not intent.training_only and (tool is None or tool.permits(roles))
            if related and usable and (intent.examples or (intent.patterns and not intent.shipped)):
                texts = [*map(unmarked, intent.examples[: 8 if intent.name == name else 2])] or [
                    sample(intent)
                ]
                samples += [
                    text for text in texts if (intent.language or read(text, language).language) == language
                ]
        return list(dict.fromkeys(samples))

    def hooked(self, tool: Tool) -> Tool:
        """The tool with every skill's hooks on it."""

        def chosen(hooks: list[tuple[Collection[str], Function]]) -> list[Function]:
            return [hook for names, hook in hooks if any(fnmatchcase(tool.name, name) for name in names)]

        before = [hook for skill in self.skills.values() for hook in chosen(skill._before)]
        after = [hook for skill in self.skills.values() for hook in chosen(skill._after)]
        return replace(tool, before=before, after=after)

    def check(self, tools: Mapping[str, Tool], servers: Collection[str]) -> None:
        """Each intent must lead somewhere. A server's tools are known only once it answers."""
        if taken := {"tools", *(tool.partition(".")[0] for tool in tools)}.intersection(servers):
            raise SetupError(f"OFFHAND_MCP: the server {min(taken)} has the name of a skill; rename it")
        self._reach = tools, servers
        for intent in self.intents:
            self._check_intent(intent, tools, servers)
        check_reply_keys(self.sources, tools, servers)
        if left := ", ".join(filter(self.unanswered, self._entries)):
            log.warning("These intents have neither a reply nor a tool, so the agent answers them: %s", left)
        for skill in self.skills.values():
            for name in (name for names, _ in [*skill._before, *skill._after] for name in names):
                # A misspelt hook would be a check that never runs.
                if not ("*" in name or name in tools or name.partition(".")[0] in servers):
                    raise SetupError(f"OFFHAND_SKILLS: a hook on {name} names no tool{hint(name, tools)}")

    def fault_of(self, intent: Intent) -> str | None:
        """What `check` finds in one entry. A command that has not gathered the tools takes them on trust."""
        try:
            self._check_intent(intent, *(self._reach or ({intent.tool}, ())))
        except SetupError as error:
            return cause(error)
        return None

    def _check_intent(self, intent: Intent, tools: Collection[str], servers: Collection[str]) -> None:
        place = f"{intent.source}:{intent.line}"
        if not intent.shipped and (intent.follows or intent.offer):
            check_context(intent, self.intents)
        if intent != self.intent(intent.name, intent.language) or self.unanswered(intent.name):
            return
        if tool := self.tools.get(intent.tool):
            check_arguments(intent, tool, place)
        elif intent.tool in tools or intent.tool.partition(".")[0] in servers:
            return
        elif intent.tool != intent.name:
            raise SetupError(f"{place}: there is no tool {intent.tool}{hint(intent.tool, tools)}")
        elif intent.name not in self.replies:
            raise SetupError(f"{place}: the intent {intent.name} needs a reply or a tool")
        elif not all(entry.shipped for entry in self._entries[intent.name]):  # Tests check those.
            check_fixed_reply(self._entries[intent.name])

    def _import(self, folder: Path, files: list[Path]) -> list[Skill]:
        return self._imported.setdefault(tuple(files), import_skills(folder, files))

    def _already_imported(self, folder: Path, files: list[Path]) -> list[Skill]:
        if tuple(files) not in self._imported:
            raise SetupError(f"OFFHAND_SKILLS: the Python files in {folder} have changed; restart the bot")
        return self._imported[tuple(files)]

    def _gather(self, off: Collection[str] = ()) -> None:
        self.intents: list[Intent] = []
        self.background: list[str] = []
        self.replies = Replies()
        self._descriptions: dict[str, dict[str | None, str]] = {}
        self._entries: dict[str, list[Intent]] = {}

        def offered(intent: Intent) -> bool:
            return intent.name not in off and self._entries[intent.name][0].source == intent.source

        for source in self.sources:
            self._add_texts(source)
            if source.name and (texts := description(source, offered)):
                self._descriptions.setdefault(source.name, {}).update(texts)
        self.intents = [
            bind(entry, self.intent(entry.name, entry.language) or entry, self.skills.values())
            for entry in self.intents
            if entry.name not in off and (entry.tool != UNDO_TOOL.name or entry.tool in self.tools)
        ]

    def _add_skill(self, skill: Skill, source: Source, settings: Settings) -> None:
        if skill.name in self.skills:
            raise SetupError(
                f"OFFHAND_SKILLS: two skills are called {skill.name}; "
                "rename one, or leave the built-in one out of OFFHAND_BUILTIN_SKILLS"
            )
        self.skills[skill.name] = skill
        self.tools |= skill._tools
        if source.builtin:
            self.stock |= skill._tools.keys()
        if skill._settings:
            prefix = f"{PREFIX}{skill.name.upper()}_"
            self.settings[skill.name] = from_environment(skill._settings, prefix, settings.environment)

    def _add_texts(self, source: Source) -> None:
        for path, file in source.files.items():
            self.intents += file.intents
            self.background += file.background
            texts = [(intent.name, intent.reply) for intent in file.intents if intent.reply]
            texts += [(f"{intent.name}.offer", intent.offer) for intent in file.intents if intent.offer]
            for key, text in [*texts, *file.replies.items()]:
                # Tests check the built-in texts, so a start need not compile them all.
                tested = source.builtin and not is_own(pack_of(file.language))
                self.replies.add(key, file.language, text, None if tested else f"{path}:{file.line_of(key)}")
            for intent in file.intents:
                self._entries.setdefault(intent.name, []).append(intent)
                self._entries[intent.name].sort(key=lambda entry: entry.imported)  # Others may name a tool.
