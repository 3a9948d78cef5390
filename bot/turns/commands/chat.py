"""Commands about the chat itself."""

import re
from typing import Any

from agent.journal import read_notes
from agent.run import CALLS, UNTRUSTED
from agent.tools.observation import Call
from bot.skills.second_person import addressed
from bot.turns.active import ActiveTurn, Answer
from bot.turns.brief import EXCHANGES
from bot.turns.correction import own_turn
from bot.turns.handoff.desk import Desk
from bot.turns.route import ROUTE, Route
from memory import history
from memory.ids import split_id
from memory.origin import GLOBAL, VISITOR

_OF_SKILLS = {"/reminders": "reminder", "/routines": "routine", "/usage": "stats"}
_KEY = re.compile(r"[0-9a-f]{22}")


def as_intent(active: ActiveTurn, name: str, slots: dict[str, Any]) -> Answer | Route:
    if active.host.catalog.intent(name, None) is None:
        return Answer(active.text("command.off"))
    return Route(intent=name, stage="pattern", confidence=1, slots=slots)


async def show_help(active: ActiveTurn, argument: str) -> Answer:
    catalog, roles = active.host.catalog, active.origin.roles
    skills = catalog.describe(active.run.caller.language, roles)
    others = [] if active.origin.anonymous or VISITOR in roles else ["/household"]
    others += [
        command
        for command, skill in _OF_SKILLS.items()
        if skill in catalog.skills and not catalog.withholds(skill, roles)
    ]
    shown = [text for name, text in skills.items() if name != "help"]
    return Answer(active.text("command.help", skills=shown, commands=[*others, "/settings"]))


async def start_afresh(active: ActiveTurn, argument: str) -> Answer:
    """/new. The model is shown no history from before this command, and a handoff ends."""
    if handoff := active.conversation.handoff:
        await Desk(active.host).leave(handoff)
    return Answer(active.text("command.new"))


async def show_settings(active: ActiveTurn, argument: str) -> Answer:
    return Answer(active.text("command.settings", zone=active.run.caller.zone))


async def set_language(active: ActiveTurn, argument: str) -> Answer | Route:
    if not argument:
        return await show_settings(active, argument)
    return as_intent(active, "profile.set_language", {"language": argument})


async def explain(active: ActiveTurn, argument: str) -> Answer:
    """/why. Explains the turn whose key is given, else the speaker's last."""
    store, speaker = active.host.store, active.origin.speaker
    said = reversed(await history.recent(store, active.origin, EXCHANGES))
    last = next(
        (one.turn for one in said if one.speaker == speaker and one.text and one.command != "why"), None
    )
    named = await own_turn(active, argument) if _KEY.fullmatch(argument) else None
    if (turn := named or await own_turn(active, last)) is None:
        return Answer(active.text("command.why_nothing"))
    if turn.corrects and (first := await own_turn(active, turn.corrects)):
        turn.message = first.message  # The question that it answered, not the complaint.
    notes = await read_notes(store, turn.origin.scope, turn.key)
    household = active.run.caller.household
    reached = (active.origin.scope, GLOBAL, household and household.scope)
    places = (place for place in map(split_id, turn.recalled) if place and place[0] in reached)
    memories = [entry for place in places if (entry := await active.host.memory.get(*place))]
    active.run.untrusted |= UNTRUSTED in notes or any(entry.untrusted for entry in memories)
    text = active.text(
        "command.why",
        turn=turn,
        route=Route.model_validate(notes.get(ROUTE, {})),
        calls=[Call.model_validate(note).brief() for name, note in notes.items() if name.startswith(CALLS)],
        memories=[
            addressed(entry.text, entry.about(speaker), active.run.caller.language)
            for entry in memories
            if entry.status == "active"
        ],
    )
    return Answer(text)
