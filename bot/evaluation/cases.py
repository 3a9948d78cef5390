"""Reading a file of cases."""

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bot.config.environment import SetupError, read_text
from bot.config.settings import zone_name
from router.intents.document import load
from router.intents.nodes import Mistake, Node, suggest

SHIPPED = Path(__file__).parent / "cases"
_CASE_KEYS = (
    "name",
    "needs",
    "timezone",
    "context",
    "stubs",
    "risky",
    "turns",
    "conversations",
    "stored",
    "not_stored",
)
_TURN_KEYS = ("say", "route", "tools", "approve", "reply", "not_reply")
_LITERAL = re.compile(r"true|false|-?(0|[1-9]\d{0,14})(\.\d+)?")

Wanted = tuple[tuple[str, ...], ...]  # Each item is a text, or several of which any one will do.


@dataclass(frozen=True, slots=True)
class Stub:
    result: Any = None
    error: str | None = None


@dataclass(frozen=True, slots=True)
class Said:
    """One message, and what is expected of the answer."""

    say: str
    route: tuple[str, ...] = ()
    tools: Wanted | None = None
    approve: bool = False
    reply: Wanted = ()
    not_reply: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Case:
    name: str
    place: str
    conversations: list[list[Said]]
    needs: tuple[str, ...] = ()  # Skills without which the case is skipped.
    timezone: str = "UTC"
    context: Mapping[str, Any] = field(default_factory=dict)
    stubs: Mapping[str, Stub] = field(default_factory=dict)
    risky: tuple[str, ...] = ()
    stored: Mapping[str, Wanted] = field(default_factory=dict)
    not_stored: Mapping[str, Wanted] = field(default_factory=dict)

    def check_names(self, tools: Collection[str], places: Collection[str]) -> None:
        """A misspelt name would make a check that can never fail."""
        turns = [said for conversation in self.conversations for said in conversation]
        named = [
            *self.stubs,
            *self.risky,
            *(name for said in turns for names in said.tools or () for name in names),
        ]
        for kind, names, known in (
            ("tool", named, tools),
            ("store", [*self.stored, *self.not_stored], places),
        ):
            if unknown := [name for name in names if name not in known]:
                raise SetupError(
                    f"{self.place}: there is no {kind} {unknown[0]}; {suggest(unknown[0], known)}"
                )


def read_cases(path: Path) -> list[Case]:
    try:
        document = load(read_text(path), str(path))
        cases = document.fields("the file", ("cases",)).get("cases")
        if cases is None or not cases.items():
            raise Mistake(document.line, "the file needs 'cases'")
        return [_case(node, path) for node in cases.items()]
    except Mistake as mistake:
        message = re.sub(r"the file is empty.*", "the file is empty; it needs 'cases'", str(mistake))
        raise SetupError(f"{path}:{mistake.line}: {message}") from None


def _case(node: Node, path: Path) -> Case:
    given = node.fields("a case", _CASE_KEYS)
    if "name" not in given or ("turns" in given) == ("conversations" in given):
        raise Mistake(node.line, "a case needs a 'name', and either 'turns' or 'conversations'")
    talks = [given["turns"]] if "turns" in given else given["conversations"].items()
    if not talks or not all(talk.items() for talk in talks):
        raise Mistake(node.line, "a conversation needs at least one turn")

    def pairs(key: str) -> dict[str, Node]:
        return given[key].mapping(key) if key in given else {}

    return Case(
        name=given["name"].text("name"),
        place=f"{path}:{node.line}",
        conversations=[[_said(turn) for turn in talk.items()] for talk in talks],
        needs=_texts(given, "needs"),
        timezone=_zone(given["timezone"]) if "timezone" in given else "UTC",
        context={name: _typed(value) for name, value in pairs("context").items()},
        stubs={tool: _stub(stub) for tool, stub in pairs("stubs").items()},
        risky=_texts(given, "risky"),
        stored={place: _wanted(texts) for place, texts in pairs("stored").items()},
        not_stored={place: _wanted(texts) for place, texts in pairs("not_stored").items()},
    )


def _said(node: Node) -> Said:
    given = {"say": node} if isinstance(node.value, str) else node.fields("a turn", _TURN_KEYS)
    if "say" not in given:
        raise Mistake(node.line, "a turn needs 'say'")
    return Said(
        say=given["say"].text("say"),
        route=_texts(given, "route"),
        tools=_wanted(given["tools"]) if "tools" in given else None,
        approve="approve" in given and given["approve"].flag("approve"),
        reply=_wanted(given["reply"]) if "reply" in given else (),
        not_reply=_texts(given, "not_reply"),
    )


def _stub(node: Node) -> Stub:
    given = node.fields("a stub", ("result", "error"))
    if len(given) != 1:
        raise Mistake(node.line, "a stub has a 'result' or an 'error'")
    return Stub(error=given["error"].text("error")) if "error" in given else Stub(_typed(given["result"]))


def _texts(given: Mapping[str, Node], key: str) -> tuple[str, ...]:
    return given[key].texts(key) if key in given else ()


def _wanted(node: Node) -> Wanted:
    return tuple(item.texts("an expected text") for item in node.items())


def _zone(node: Node) -> str:
    try:
        return zone_name(node.text("timezone"))
    except ValueError as error:
        raise Mistake(node.line, f"timezone {error}") from None


def _typed(node: Node) -> Any:
    """Data for a tool: plain numbers and flags are such, while `no`, `007` and `12:30` stay text."""
    if isinstance(node.value, dict):
        return {name: _typed(inner) for name, inner in node.value.items()}
    if isinstance(node.value, list):
        return [_typed(inner) for inner in node.value]
    if node.null:
        return None
    return json.loads(node.value) if not node.quoted and _LITERAL.fullmatch(node.value) else node.value
