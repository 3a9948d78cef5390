"""The FAQ's part in a turn: whether it has a better claim than the router's decision, and its answer."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from agent.tools.observation import cut
from bot.turns.active import ActiveTurn, Answer
from bot.turns.conversation import Choice, OpenQuestion
from bot.turns.faq.claims import ENTRY, UNSURE, FaqClaims
from bot.turns.faq.index import MOST_CHOICES
from bot.turns.route import ROUTE, Route, choose_route
from bot.turns.routing import Utterance
from bot.turns.yes_no import verdict
from memory.faq import FAQ, TYPED_IN, FaqEntry, faq_entry, in_force
from memory.outgoing import Cited
from router import Message
from router.stages import guards

_LONGEST_LABEL = 200


@dataclass(frozen=True, slots=True)
class FaqRouting:
    claims: FaqClaims

    async def choose_route(self, active: ActiveTurn, utterance: Utterance, commanded: Route | None) -> Route:
        """The router's, unless the FAQ has a better one. A resumed turn keeps the route that it had."""
        settled = commanded or active.run.journal.get(ROUTE, Route)
        route = await choose_route(active, self.claims.routing, utterance, commanded)
        if not settled:
            route = (
                _picking(active, route)
                if route.asked_about
                else await self._amended(active, utterance, route)
            )
            active.run.journal.stage(ROUTE, route)
        return route

    async def _amended(self, active: ActiveTurn, utterance: Utterance, route: Route) -> Route:
        message, incoming = utterance.message, active.turn.message
        index = await self.claims.faq.current(looked=bool(active.run.journal.job.records))
        if (
            not index.texts
            or incoming.intent
            or incoming.quoted
            or _answers_a_question(active, route, message)
        ):
            return route
        claim = await self.claims.claim(index, utterance, route)
        if claim is None or claim.does == "yield":
            return route
        if claim.does == "doubt":
            guessed = route.intent or route.question
            return Route(reason=UNSURE, language=message.language) if guessed else route
        found = Route(intent=FAQ, stage=claim.stage, confidence=claim.confidence, language=message.language)
        if claim.does == "offer":
            return _offering(active, found, claim.entries)
        return found.model_copy(update={"slots": {ENTRY: claim.entries[0].id}})


async def answer_from_faq(active: ActiveTurn, route: Route) -> Answer | None:
    """None if the entry has gone since it was offered."""
    if question := route.question:
        active.set_path(route.stage or "pattern", FAQ, route.confidence)
        # The labels are a document's words.
        active.run.untrusted |= question.untrusted
        one = route.slots.get("question")
        text = active.text("turn.faq_unsure", question=one) if one else active.text("turn.faq_which")
        return Answer(text, question=question, last=active.conversation.last)
    entry = await faq_entry(active.host.store, route.slots[ENTRY])
    if entry is None or not await in_force(active.host.memory, entry):
        return None
    active.set_path(route.stage or "pattern", FAQ, route.confidence)
    active.run.untrusted |= entry.document is not None
    active.turn.sources = [Cited(name=entry.document or TYPED_IN, place=entry.place)]
    return Answer(entry.answer, markdown=entry.markdown)


def _picking(active: ActiveTurn, route: Route) -> Route:
    """Among several entries, a yes picks none and a no refuses all."""
    question, agreed = active.conversation.open_question, verdict(active.turn.message.text)
    if ENTRY not in route.slots or question is None or len(question.choices) < 3 or agreed is None:
        return route
    if agreed:
        return route.model_copy(update={"question": question})
    return Route(reason="the user said that something else was meant", asked_about=route.asked_about)


def _answers_a_question(active: ActiveTurn, route: Route, message: Message) -> bool:
    """An FAQ's "Shipping" must not take the answer to "What is it about?"."""
    if message.plain.endswith("?") or guards.is_request(message):
        return False
    return route.in_context or (active.conversation.asked and guards.may_answer(message))


def _offering(active: ActiveTurn, route: Route, entries: Sequence[FaqEntry]) -> Route:
    entries, alone = entries[:MOST_CHOICES], len(entries) == 1
    *labels, neither = (
        active.text("choices.offer").splitlines()
        if alone
        else [*_labels(entries), active.text("turn.faq_neither")]
    )
    choices = [
        Choice(label=label, intent=FAQ, slots={ENTRY: entry.id})
        for label, entry in zip(labels, entries, strict=True)
    ]
    question = OpenQuestion(
        choices=[*choices, Choice(label=neither)],
        unsure_of=active.request,
        turn=active.turn.key,
        untrusted=any(entry.document for entry in entries),
        at=time.time(),
    )
    slots = {ENTRY: entries[0].id} | ({"question": entries[0].question} if alone else {})
    return route.model_copy(update={"question": question, "slots": slots})


def _labels(entries: Sequence[FaqEntry]) -> list[str]:
    """Equal questions are told apart by their headings, else their documents, else their answers."""
    counts = Counter(entry.question.casefold() for entry in entries)
    twins = [entry for entry in entries if counts[entry.question.casefold()] > 1]
    ways = ([entry.section for entry in twins], [entry.document or TYPED_IN for entry in twins])
    marks = next(
        (way for way in ways if all(way) and len(set(way)) == len(way)),
        [cut(" ".join(entry.answer.split()), 60) for entry in twins],
    )
    marked = {entry.id: f"{mark}: " for entry, mark in zip(twins, marks, strict=True)}
    return [marked.get(entry.id, "") + cut(entry.question, _LONGEST_LABEL) for entry in entries]
