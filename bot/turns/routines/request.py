"""Finds that a message asks for a routine: it is a schedule, and around it any other request.

No pattern or example could list all that may be scheduled. So the time is cut out, and the rest is routed.
"""

from dataclasses import replace
from datetime import datetime

from bot.skills.builtin.routine.records import CREATE
from bot.turns.routines.schedule import Schedule, find_schedule
from bot.turns.routines.steps import NEVER, StepReader
from bot.turns.routing import Routing
from router import Decision, Message, Question, Situation
from router.router import BACKGROUND
from router.situation import ANY_TIME
from router.slots.grammar import grammar
from router.slots.instants import AM_OR_PM, NO_TIME
from router.slots.times import When
from router.stages import guards
from router.stages.reading import Reading
from router.text.message import MAX_CHARACTERS


async def routine_request(reader: StepReader, message: Message, usual: Decision) -> Decision | None:
    """None leaves the message to the `usual` decision, which the router made of it as a whole."""
    intent, situation = reader.catalog.intent(CREATE, message.language), reader.situation
    if not (intent and message.language and message.keys and _may_yield(reader, message, usual)):
        return None
    schedule = find_schedule(message, intent.slots["when"], situation)
    if schedule is None or not _may_be_routine(reader, schedule, usual):
        return None
    rest, span = schedule.rest, schedule.span
    first = ANY_TIME.now if span.problem else datetime.fromisoformat(span.value)
    steps = await replace(reader, situation=Situation(first, situation.zone, message.language)).read(rest)
    # "Send me a reminder to stretch" is no request to look one up.
    if schedule.reminds and any(step.intent.startswith("reminder.") and step.slots for step in steps):
        return None
    if usual.intent and (any(map(reader.writes, steps)) if steps else usual.stage == "pattern"):
        return None
    if not (steps or _beyond_doubt(schedule, usual, situation)):
        return None
    reading = Reading(intent, message.language, {"what": rest.plain})
    reading.take(intent.slots["when"], span, schedule.text)
    decision = reading.decide(message, "pattern")
    return decision if decision.intent else None


def as_answer(
    routing: Routing, question: Question, message: Message, situation: Situation
) -> Decision | None:
    """After "What shall I send you?", "the weather" is the answer and no digression."""
    if (question.intent, question.slot) != (CREATE, "what"):
        return None
    asked = routing.router.match(message, situation)
    if not (asked and asked.intent) or asked.intent.partition(".")[0] in NEVER:
        return None
    slots = question.slots | {"what": message.plain}
    return replace(asked, intent=CREATE, best=CREATE, slots=slots, question=None, needs_zone=False)


def _may_yield(reader: StepReader, message: Message, usual: Decision) -> bool:
    """Whether the usual decision may give way. An operator's intent may not, nor a pattern that writes."""
    if len(message.text) > MAX_CHARACTERS or reader.routing.refuses(message) or usual.reason == BACKGROUND:
        return False
    if (taken := reader.catalog.intent(usual.intent or "", message.language)) is None:
        return True
    tool, pack = reader.catalog.tools.get(taken.tool), grammar(message.language or "")
    sure = usual.stage == "pattern" and usual.question is None and tool and tool.risk != "read"
    return bool(taken.shipped and not sure and pack.regex("routine_frame").search(pack.fold(message.plain)))


def _may_be_routine(reader: StepReader, schedule: Schedule, usual: Decision) -> bool:
    """ "Tell me the weather tomorrow at 5pm" and "what is on every Monday" ask about those times."""
    rest, problem = schedule.rest, schedule.span.problem
    if not rest.keys:
        return False
    if not schedule.repeats:
        timed = problem in (None, AM_OR_PM) or (schedule.leads and schedule.sends and problem == NO_TIME)
        placed = schedule.opens or schedule.sends or (schedule.leads and not usual.intent)
        return timed and placed and schedule.framed
    if schedule.adjective:
        return (
            schedule.framed if schedule.opens else schedule.sends and problem == NO_TIME and not usual.intent
        )
    if schedule.framed:
        return True
    pack = grammar(rest.language or "")
    if pack.regex("routine_if").match(folded := pack.fold(rest.plain)):
        return schedule.opens or bool(pack.regex("routine_frame").search(folded))
    if guards.is_request(rest):
        return schedule.opens
    # Only a pattern tells "weather every morning" from "it rains every morning".
    matched = "BYHOUR" in schedule.span.extra.get("repeat", "") and reader.routing.router.match(
        rest, reader.situation
    )
    return bool(matched and matched.intent and (schedule.opens or not usual.intent))


def _beyond_doubt(schedule: Schedule, usual: Decision, situation: Situation) -> bool:
    """A request that the router cannot read costs model calls at each firing, so it must clearly be meant."""
    rest = schedule.rest
    times = When().find(rest.plain, rest.language or "", situation)
    # "At 7am and 7pm" and "except on Sundays" are more of the schedule.
    more = rest.phrases("limits").find(rest.keys) or any(span.problem != NO_TIME for span in times)
    if more or schedule.reminds or not schedule.framed:
        return False
    if schedule.sends:
        return schedule.leads or schedule.repeats
    placed = schedule.leads if schedule.repeats else schedule.opens and not usual.intent
    return placed and schedule.span.problem != NO_TIME
