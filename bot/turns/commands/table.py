"""Which command a message is, and what stands behind it."""

import re
from collections.abc import Awaitable, Callable

from bot.turns.active import ActiveTurn, Answer
from bot.turns.commands import calendar, chat, household, memory, routines, tasks
from bot.turns.correction import WRONG
from bot.turns.route import Route

# A command answers by itself, or stands for an intent.
Command = Callable[[ActiveTurn, str], Awaitable[Answer | Route]]

_COMMAND = re.compile(r"\s*/([A-Za-z]+)(?:\s+(.*))?", re.DOTALL)


def _intent(name: str, slot: str | None = None) -> Command:
    async def command(active: ActiveTurn, argument: str) -> Answer | Route:
        return chat.as_intent(active, name, {slot: argument} if slot and argument else {})

    return command


COMMANDS: dict[str, Command] = {
    "help": chat.show_help,
    "new": chat.start_afresh,
    "why": chat.explain,
    "settings": chat.show_settings,
    "language": chat.set_language,
    "memory": memory.show,
    "forget": memory.forget,
    "calendar": calendar.manage,
    "household": household.run,
    "plan": tasks.plan,
    "tasks": tasks.show,
    "stop": tasks.stop,
    "reminders": _intent("reminder.list"),
    "routines": routines.manage,
    "usage": _intent("stats.show"),
    "undo": _intent("undo.last", "turn"),
    "wrong": _intent(WRONG, "turn"),
}


async def run_command(active: ActiveTurn) -> Answer | Route | None:
    """None for anything else, which may well begin with a slash, as a path does."""
    found = _COMMAND.fullmatch(active.request)
    if not found or (name := found[1].lower()) not in COMMANDS:
        return None
    active.set_path("pattern", f"command.{name}", 1)
    active.turn.command = name
    return await COMMANDS[name](active, (found[2] or "").strip())
