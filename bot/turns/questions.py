"""Wording the direct path's questions and their choices, and coming back to one after a digression."""

import time
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from agent.tools.observation import Observation
from bot.turns.active import ActiveTurn, Answer
from bot.turns.conversation import Choice, OpenQuestion
from bot.turns.route import CANCEL, ROUTE, Route
from router import Intent, Question

MOST_REPEATS = 2
MOST_CHOICES = 10


class _Offered(BaseModel):
    label: str
    arguments: dict[str, Any]


_OFFERED = TypeAdapter(list[_Offered])


def ask(active: ActiveTurn, route: Route, question: OpenQuestion) -> Answer:
    if question.unsure_of:
        yes, no = active.text("choices.offer").splitlines()
        choices = [Choice(label=yes, intent=route.best, slots=route.slots), Choice(label=no)]
        text = active.text(f"{route.best}.offer", **route.slots)
        return Answer(
            text, question=question.model_copy(update={"choices": choices, "turn": active.turn.key})
        )
    if question.slot is None or question.zone_for is not None:
        return Answer(active.text("zone.ask"), question=question)
    prompt, doubt = str(question.slot["prompt"]), question.slot.get("doubt")
    # The request may have been read in another language than the one that the user wants answers in.
    codes = question.slot.get("language"), active.run.caller.language
    entries = (active.host.catalog.intent(question.slot["intent"], code) for code in codes)
    asks = [slot.ask for entry in entries if entry and (slot := entry.slots.get(question.slot["slot"]))]
    prompt = (asks[-1] or prompt) if prompt in asks else prompt
    if doubt == "am_or_pm":
        choices = [Choice(label=label) for label in active.text("choices.am_or_pm").splitlines()]
        question = question.model_copy(update={"choices": choices})
    return Answer(active.text(f"when.{doubt}", ask=prompt) if doubt else prompt, question=question)


def ask_for_more(active: ActiveTurn, route: Route, intent: Intent, code: str, failure: str) -> Answer | None:
    """Asks for the intent's optional slot, if the tool failed for lack of it or found it too vague."""
    for slot in (slot for slot in intent.slots.values() if slot.ask and not slot.required):
        given = slot.name in route.slots
        if code.startswith("which_") if given else code == "missing_information":
            prompt = failure if given else slot.ask or ""
            others = {name: value for name, value in route.slots.items() if name != slot.name}
            asked = Question(intent.name, slot.name, prompt, others, language=route.language or "en")
            return ask(active, route, OpenQuestion(slot=asked.to_dict(), at=time.time()))
    return None


def choices_in(seen: Observation, intent: Intent) -> OpenQuestion | None:
    """A tool offers them under `choices`. Anything else under that name is only its data."""
    try:
        offered = _OFFERED.validate_python(seen.data.get("choices") if isinstance(seen.data, dict) else None)
    except ValidationError:
        return None
    fixed = {name: value for name, value in intent.arguments.items() if name not in intent.slots}
    choices = [Choice(label=one.label, intent=intent.name, slots=one.arguments | fixed) for one in offered]
    question = OpenQuestion(choices=choices[:MOST_CHOICES], untrusted=seen.untrusted, at=time.time())
    return question if choices else None


def resumed(active: ActiveTurn, answer: Answer) -> Answer:
    """The answer, and then the form's question again if the message was about something else."""
    question, route = active.conversation.open_question, active.run.journal.get(ROUTE, Route)
    if not (question and question.slot and route) or question.repeats >= MOST_REPEATS:
        return answer
    if answer.status != "done" or answer.question or answer.asks or answer.export or route.intent == CANCEL:
        return answer
    # The same request may have been made anew, or the agent may have finished it.
    intent = active.host.catalog.intent(question.slot["intent"], None)
    calls = () if active.turn.direct else active.run.calls().values()
    if not intent or route.intent == intent.name or any(call.tool == intent.tool for call in calls):
        return answer
    again = ask(active, route, question.model_copy(update={"repeats": question.repeats + 1}))
    return replace(answer, text=f"{answer.text}\n\n{again.text}", question=again.question)


def numbered(answer: Answer) -> Answer:
    """With its choices in its text, for a channel that has no buttons."""
    lines = (f"{number}. {label}" for number, label in enumerate(answer.choices, 1))
    return replace(answer, text="\n".join([answer.text, *lines])) if answer.choices else answer
