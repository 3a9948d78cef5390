"""Asking the router, with the chat's open question in mind."""

import re
import time
from dataclasses import replace
from typing import Any, Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from bot.skills.undo import UNDO_TOOL
from bot.turns.active import ActiveTurn
from bot.turns.conversation import OpenQuestion
from bot.turns.dialogue import Dialogue
from bot.turns.routines.request import as_answer
from bot.turns.routing import Routing, Utterance
from bot.turns.yes_no import verdict
from languages import BASE, readers, rule
from memory.profile import PROFILES, load_profile
from memory.store import Put
from router import Decision, Message, Question, Situation
from router.dialogue.choices import picked
from router.dialogue.follow_ups import ASKING, MORE, frame_of
from router.slots import slot_type
from router.slots.gazetteer import HAN, key_of
from router.slots.mentions import whole_mention
from router.slots.zones import named_zone
from router.stages.guards import LEANS, MAY_ANSWER

ROUTE = "route"
CANCEL, REMOVE = "turn.cancel", "turn.remove"  # "Never mind", and "delete that".
_ACKNOWLEDGING = ("smalltalk.ack", "reminder.done_it")


class Route(BaseModel):
    """The decision as the journal holds it, so that a resumed turn goes the same way."""

    intent: str | None = None
    stage: Literal["pattern", "embedding"] | None = None
    confidence: float = 0
    best: str | None = None
    slots: dict[str, Any] = {}
    reason: str | None = None
    language: str | None = None
    question: OpenQuestion | None = None
    in_context: bool = False  # It means this only after the turn before.
    replaces: str | None = None  # The key of the turn whose last call this corrects.
    then: "Route | None" = None  # A second request in the same message.
    untrusted: bool = False  # The slots are a choice that came from outside text.
    asked_about: str | None = None  # The earlier message that the user has now said yes or no to.


async def choose_route(
    active: ActiveTurn, routing: Routing, utterance: Utterance, commanded: Route | None
) -> Route:
    route = active.run.journal.get(ROUTE, Route)
    if route is None:
        route = commanded or await _route(active, routing, utterance)
        active.run.journal.stage(ROUTE, route)
    if route.asked_about:
        active.request = route.asked_about
        active.amend_caller(said=route.asked_about)
    if route.language:
        active.amend_caller(language=utterance.message.answer_in or route.language)
    return route


async def _route(active: ActiveTurn, routing: Routing, utterance: Utterance) -> Route:
    if (message := active.turn.message).intent:
        return Route(intent=message.intent, stage="pattern", confidence=1, slots=message.slots)
    if message.quoted:
        return Route(reason="the message comes with someone else's text", language=utterance.message.language)
    question = active.conversation.open_question
    if question and question.zone_for is not None:
        if found := zone_in(utterance, active.situation):
            await _keep_zone(active, utterance.message.language or active.situation.language, *found)
            utterance = routing.read(question.zone_for, active.situation)
            active.amend_caller(said=question.zone_for)
        else:
            question = None
    if question and (answered := _answered(active, routing, question, utterance.message)):
        return answered
    first, *others = await Dialogue(active.host, routing, active.origin).requests(utterance, active.situation)
    route = _of(active, first)
    route.language = route.language or utterance.message.language
    if first.intent in (CANCEL, REMOVE):
        return _cancelling(active, route)
    if active.conversation.asked and (first.intent or "").startswith(_ACKNOWLEDGING):
        return Route(reason=MAY_ANSWER, language=route.language)
    if others:
        route.then, route.in_context = _of(active, others[0]), True
        if route.then.intent is None:
            return route.then
        if (first.intent or "").startswith("smalltalk."):  # "Hola, what time is it"
            route.language = route.then.language
        if route.question or route.then.question:  # It is for the zone, and must repeat both requests.
            route.question = OpenQuestion(zone_for=utterance.message.text, at=time.time())
    return route


def _answered(active: ActiveTurn, routing: Routing, question: OpenQuestion, message: Message) -> Route | None:
    """The route that follows if the message answers the question."""
    number, agreed = picked([choice.label for choice in question.choices], message), verdict(message.text)
    if question.unsure_of and agreed is not None:
        number = 0 if agreed else 1
    elif agreed and len(question.choices) == 1:
        number = 0
    known: dict[str, Any] = {"language": active.situation.language, "in_context": True}
    if number is None and agreed is False:
        return Route(intent=CANCEL, stage="pattern", confidence=1, **known)
    if number is not None:
        choice, known["asked_about"] = question.choices[number], question.unsure_of
        if choice.intent:
            known["untrusted"] = question.untrusted
            return Route(intent=choice.intent, stage="pattern", confidence=1, slots=choice.slots, **known)
        if question.unsure_of:
            return Route(reason="the user said that something else was meant", **known)
        message = routing.router.read(choice.label, active.situation)
    # After a digression, "and tomorrow?" is about the digression.
    if question.slot is None or (question.repeats and frame_of(message).kinds & {MORE, ASKING}):
        return None
    if (
        message.phrases("loose_times").at(message.gist) == len(message.gist) > 0
        and not message.gist[0].isdecimal()
    ):
        return Route(reason=MAY_ANSWER, **known)  # "Later" is then no goodbye.
    asked = Question.from_dict(question.slot), message, active.situation
    decision = routing.router.answer(*asked) or as_answer(routing, *asked)
    return _of(active, replace(decision, in_context=True), question.slot) if decision else None


def _cancelling(active: ActiveTurn, route: Route) -> Route:
    """ "Never mind" drops an open question, or takes back the last change."""
    last, previous = active.conversation.last, active.conversation.previous
    if active.conversation.open_question or (previous and not previous.writes):
        return route.model_copy(update={"intent": CANCEL})
    if last and previous and previous.undoable:
        undo = {"intent": UNDO_TOOL.name, "slots": {"turn": last.key}}
        return route.model_copy(update=undo if route.intent == CANCEL else {"replaces": last.key})
    return Route(reason=LEANS, language=route.language)


def _of(active: ActiveTurn, decision: Decision, answered: dict[str, Any] | None = None) -> Route:
    if decision.intent and active.host.catalog.unanswered(decision.intent):
        reason = "the intent has neither a reply nor a tool"
        return Route(best=decision.intent, confidence=decision.confidence, reason=reason)
    if decision.needs_zone and active.origin.anonymous:
        return Route(reason="it needs a time zone, which cannot be kept", language=decision.language)
    last = active.conversation.last
    return Route(
        **{name: value for name, value in decision.to_json().items() if name in Route.model_fields},
        language=decision.language,
        question=_question(decision, answered),
        in_context=decision.in_context,
        replaces=last.key if last and decision.replaces else None,
    )


def _question(decision: Decision, answered: dict[str, Any] | None) -> OpenQuestion | None:
    """The zone comes first, since a time read without it may be wrong by a day."""
    if decision.offered and not decision.needs_zone:
        return OpenQuestion(unsure_of=decision.text, at=time.time())
    if decision.intent and decision.needs_zone:
        return OpenQuestion(slot=answered, zone_for=decision.text, at=time.time())
    return OpenQuestion(slot=decision.question.to_dict(), at=time.time()) if decision.question else None


def zone_in(utterance: Utterance, situation: Situation) -> tuple[str, str] | None:
    """The zone that a whole message names, and the words that name it."""
    message, reader = utterance.message, slot_type("zone")
    text, language = message.plain.strip(" .!。"), message.language or situation.language
    whole = reader.parse(text, language, situation)
    spans = [whole] if whole else reader.find(text, language, situation)
    if len(spans) != 1 or spans[0].problem:
        return None
    rest = text[: spans[0].start] + text[spans[0].end :]
    around = rule("around_a_zone", BASE, *readers(rest, language)).pattern  # "I live in Berlin"
    alone = re.fullmatch(rf"(?:\W|{around})*+", rest, re.IGNORECASE)
    return (str(spans[0].value), text[spans[0].start : spans[0].end]) if alone else None


def _city(words: str, language: str) -> str | None:
    mention = None if named_zone(words.lower()) else whole_mention(words, language)
    if not (mention and mention.entries and max(mention.entries, key=lambda entry: entry.weight).zone):
        return None
    if (
        not words.isascii()
        and key_of(words) != key_of(plain := mention.entries[0].name)
        and not HAN.match(words)
    ):
        return plain  # "Москве"
    return words.title() if words.islower() else words


async def _keep_zone(active: ActiveTurn, language: str, name: str, words: str) -> None:
    """A city that gave the zone is kept too, for the weather."""
    profile = active.run.caller.profile
    profile = profile.model_copy(update={"timezone": name, "city": profile.city or _city(words, language)})
    # Not the whole of it: in a linked group, its name and language may be those of the private profile.
    stored = (await load_profile(active.host.store, active.origin)).model_dump(exclude_none=True)
    stored |= profile.model_dump(include={"timezone", "city"}, exclude_none=True)
    await active.run.journal.commit([Put(PROFILES, active.origin.speaker, stored)])
    active.amend_caller(profile=profile, zone=ZoneInfo(name))
