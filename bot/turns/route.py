"""Asking the router, with the chat's open question in mind."""

import re
import time
from typing import Any, Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from bot.turns.active import ActiveTurn
from bot.turns.conversation import OpenQuestion
from bot.turns.routing import Routing, Utterance
from memory.profile import PROFILES
from memory.store import Put
from router import Decision, Question, Situation
from router.slots import slot_type
from router.slots.mentions import whole_mention
from router.slots.zones import named_zone

ROUTE = "route"
# What may stand round the place in an answer such as "I live in Berlin" or "我在上海".
_AROUND_A_ZONE = re.compile(
    r"(?:\W|\b(?:i|am|m|we|are|re|it|is|s|my|the|live|living|based|in|on|use|time|zone|timezone|now|please|thanks)\b"
    r"|[我们住在是的用时间区吧呀啊])*+",
    re.IGNORECASE,
)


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


async def choose_route(
    active: ActiveTurn, routing: Routing, utterance: Utterance, commanded: Route | None
) -> Route:
    route = active.run.journal.get(ROUTE, Route)
    if route is None:
        route = commanded or await _route(active, routing, utterance)
        active.run.journal.stage(ROUTE, route)
    if route.language:
        active.amend_caller(language=route.language)
    return route


async def _route(active: ActiveTurn, routing: Routing, utterance: Utterance) -> Route:
    if (message := active.turn.message).intent:
        return Route(intent=message.intent, stage="pattern", confidence=1, slots=message.slots)
    if message.quoted:
        return Route(reason="the message comes with someone else's text", language=utterance.message.language)
    question = active.conversation.open_question
    if question and question.zone_for is not None:
        if found := zone_in(utterance, active.situation):
            await _keep_zone(active, *found)
            utterance = routing.read(question.zone_for, active.situation)
        else:
            question = None
    slot, situation = question.slot if question else None, active.situation
    decision = routing.router.answer(Question.from_dict(slot), utterance.message, situation) if slot else None
    if decision is None:
        slot, decision = None, await routing.decide(utterance, situation, active.origin)
    if decision.needs_zone and active.origin.anonymous:
        return Route(reason="it needs a time zone, which cannot be kept", language=decision.language)
    return Route(
        **{name: value for name, value in decision.to_json().items() if name in Route.model_fields},
        language=decision.language or utterance.message.language,
        question=_question(decision, slot),
    )


def _question(decision: Decision, answered: dict[str, Any] | None) -> OpenQuestion | None:
    """The zone comes first, since a time read without it may be wrong by a day."""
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
    return (
        (str(spans[0].value), text[spans[0].start : spans[0].end]) if _AROUND_A_ZONE.fullmatch(rest) else None
    )


def _city(words: str) -> str | None:
    mention = None if named_zone(words.lower()) else whole_mention(words)
    if not (mention and mention.entries and max(mention.entries, key=lambda entry: entry.weight).zone):
        return None
    return words.title() if words.islower() else words


async def _keep_zone(active: ActiveTurn, name: str, words: str) -> None:
    """A city that gave the zone is kept too, for the weather."""
    profile = active.run.caller.profile
    profile = profile.model_copy(update={"timezone": name, "city": profile.city or _city(words)})
    await active.run.journal.commit(
        [Put(PROFILES, active.origin.speaker, profile.model_dump(exclude_none=True))]
    )
    active.amend_caller(profile=profile, zone=ZoneInfo(name))
