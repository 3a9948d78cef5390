"""/calendar. By now a reference stands in place of its address and password."""

from bot.turns.active import ActiveTurn, Answer
from bot.turns.commands.chat import as_intent
from bot.turns.route import Route
from bot.turns.vault import REFERENCE


async def manage(active: ActiveTurn, argument: str) -> Answer | Route:
    verb, _, rest = " ".join(argument.lower().split()).partition(" ")
    number = rest.removeprefix("#")
    if active.origin.group and "agenda.calendars" in active.host.catalog.stock:
        return Answer(active.text("agenda.private_only", exposed=bool(REFERENCE.search(rest))))
    slots: dict[str, object] = {}
    if verb == "add" and REFERENCE.fullmatch(rest):
        slots = {"action": verb, "secret": rest}
    elif verb in ("remove", "use") and number.isdecimal():
        slots = {"action": verb, "number": int(number)}
    return as_intent(active, "agenda.calendars", slots)
