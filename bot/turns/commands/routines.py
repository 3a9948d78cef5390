"""/routines lists them, and "/routines pause 2" changes one."""

from bot.turns.active import ActiveTurn, Answer
from bot.turns.commands.chat import as_intent
from bot.turns.route import Route

_ACTIONS = ("pause", "resume", "cancel", "keep")


async def manage(active: ActiveTurn, argument: str) -> Answer | Route:
    verb, _, which = argument.partition(" ")
    action = "cancel" if active.says("cancel", verb) else verb.lower()
    if action not in _ACTIONS:
        return as_intent(active, "routine.list", {})
    every = active.says("everything", which.strip())
    return as_intent(active, f"routine.{action}", {"every": True} if every else {"which": which})
