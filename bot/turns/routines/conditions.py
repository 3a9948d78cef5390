"""The conditions that code can check: of the weather, and that a list or an agenda holds something."""

import re
from typing import Any

from bot.skills.builtin.routine.records import Step
from router import Intent, Message, Situation
from router.slots.grammar import grammar

WEATHER = "weather.forecast"
AGENDA = "agenda.show"
ANY = "any"
MAY_BE_EMPTY = ("list.show", AGENDA)


def of_weather(clause: Message, intent: Intent, situation: Situation) -> Step | None:
    """ "It will rain in Oslo tomorrow". None if any word is left over, as a "not" would be."""
    language, text = clause.language or situation.language, clause.plain
    pack, step = grammar(language), Step(intent=WEATHER, language=language)
    if degrees := pack.regex("routine_degrees").search(pack.fold(text)):
        sign = "-" if degrees["minus"] else ""
        step.condition = f"{'below' if degrees['below'] else 'above'} {sign}{degrees['degrees'] or 0}"
        text = _without(text, *degrees.span())
    elif sky := pack.regex("routine_sky").search(pack.fold(text)):
        step.condition = pack.words["routine_sky"][sky[0]]
        text = _without(text, *sky.span())
    else:
        return None
    for name in ("date", "place"):
        for span in intent.slots[name].exact.find(text, language, situation)[:1]:
            if span.problem:
                return None
            step.slots |= {name: span.value, **span.extra}
            if name == "date":
                step.times[name] = text[span.start : span.end]
            text = _without(text, span.start, span.end)
    rest = pack.regex("routine_weather_word").sub(" ", pack.fold(text))
    return None if re.search(r"\w", rest) else step


def holds(condition: str, tool: str, result: Any) -> bool:
    if condition == ANY:
        if tool == AGENDA:  # A calendar that could not be read may hold something.
            return bool(result["events"] or result["caveat"])
        return any([*result["lists"].values(), *result.get("shared", {}).values()])
    side, _, degrees = condition.partition(" ")
    day = result["day"]
    if degrees:
        return bool(day["low"] < int(degrees) if side == "below" else day["high"] > int(degrees))
    return condition in day["conditions"]


def _without(text: str, start: int, end: int) -> str:
    return f"{text[:start]} {text[end:]}"
