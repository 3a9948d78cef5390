"""A routine's request as calls: "send me the weather and my agenda" makes two."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, time
from typing import Any

from bot.skills.builtin.routine.records import Step
from bot.skills.catalog import Catalog
from bot.turns.routines import conditions
from bot.turns.routing import Routing, Utterance
from memory.origin import Origin
from router import Decision, Intent, Message, Situation
from router.slots.grammar import grammar

MOST_STEPS = 6
_TIME_TYPES = ("date", "when")
# These mean something only in a conversation.
NEVER = ("turn", "undo", "smalltalk", "routine", "profile", "help", "handoff", "household")


@dataclass(frozen=True, slots=True)
class StepReader:
    catalog: Catalog
    routing: Routing
    origin: Origin
    situation: Situation  # That of a firing.

    async def read(self, message: Message) -> list[Step]:
        """Empty unless the router understands all of it."""
        pack = grammar(message.language or self.situation.language)
        text = message.plain
        if briefing := pack.regex("routine_briefing").search(pack.fold(text)):
            in_full = next(iter(pack.typed["routine_briefing_in_full"]), "")
            text = f"{text[: briefing.start()]}{in_full}{text[briefing.end() :]}"
        parts = self._split(message, text, "routine_and")
        if len(parts) > MOST_STEPS:
            return []
        # The "and" of "add milk and eggs to my list" joins no requests.
        if len(parts) > 1 and (whole := await self._call(message)) and self.writes(whole):
            return [whole]
        steps: list[Step] = []
        for part in parts:
            if not (found := await self._part(part)):
                return []
            steps += found
        return sorted(steps, key=lambda step: not step.gate)

    def writes(self, step: Step) -> bool:
        tool = self.catalog.tools.get(self._tool(step))
        return tool is not None and tool.risk != "read"

    async def _part(self, part: Message) -> list[Step]:
        """A request, a condition whose own result is the answer, or a request with a condition."""
        pack = grammar(part.language or self.situation.language)
        found = pack.regex("routine_if").search(pack.fold(part.plain))
        if found is None:
            return [step] if (step := await self._request(part)) else []
        request, clause = part.plain[: found.start()], part.plain[found.end() :]
        if not self._bare(part.part(request)) and (
            then := pack.regex("routine_then").search(pack.fold(clause), 2)
        ):
            request, clause = clause[then.end() :], clause[: then.start()]
        asked = None
        if self._bare(part.part(request)) and not (asked := await self._request(part.part(request))):
            return []
        checked = await self._condition(part.part(self._bare(part.part(clause))), asked)
        if checked and found.groupdict().get("whether"):
            return [] if asked else [checked.model_copy(update={"condition": None})]
        if checked is None and asked is None:  # "Tell me if I have anything on tomorrow"
            whole = await self._call(part)
            if whole and whole.intent == conditions.AGENDA:
                checked = whole.model_copy(update={"condition": conditions.ANY})
        if checked is None or asked is None:
            return [checked] if checked else []
        if (checked.intent, checked.slots) == (asked.intent, asked.slots):
            return [checked]
        if checked.intent == asked.intent and not checked.slots:  # "The weather in Oslo if it rains"
            return [asked.model_copy(update={"condition": checked.condition})]
        return [checked.model_copy(update={"gate": True}), asked]

    async def _condition(self, clause: Message, asked: Step | None) -> Step | None:
        weather = self.catalog.intent(conditions.WEATHER, clause.language)
        if weather and (step := conditions.of_weather(clause, weather, self.situation)):
            return step
        rest = self._split(clause, clause.plain, "routine_any")
        if [part.plain for part in rest] == [clause.plain]:
            return None
        # With no more words, it is about the request: "send me my list if there is anything on it".
        step = await self._request(clause.part(" ".join(part.plain for part in rest))) if rest else asked
        if not (rest or step) and self.catalog.intent(conditions.AGENDA, None):
            step = Step(intent=conditions.AGENDA, language=clause.language or self.situation.language)
        if step is None or self._tool(step) not in conditions.MAY_BE_EMPTY:
            return None
        return step.model_copy(update={"condition": conditions.ANY})

    async def _request(self, part: Message) -> Step | None:
        """ "My agenda" may be a request only as "show me my agenda"."""
        bare, pack = self._bare(part), grammar(part.language or self.situation.language)
        texts = [part.plain, bare, *(form.format(bare) for form in pack.typed["routine_asking"])]
        variants = [part.part(text) for text in dict.fromkeys(texts) if bare]
        # Patterns come first, as they do for a message.
        variants.sort(key=lambda one: not _whole(self.routing.router.match(one, self.situation)))
        for variant in variants:
            if step := await self._call(variant):
                return None if self.writes(step) and variant.plain != part.plain else step
        return None

    async def _call(self, message: Message) -> Step | None:
        utterance = Utterance(message, self.routing.embedder)
        decision = await self.routing.decide(utterance, self.situation, self.origin)
        intent = self.catalog.intent(decision.intent or "", decision.language)
        if not (intent and _whole(decision)) or intent.tool.partition(".")[0] in NEVER:
            return None
        language = decision.language or self.situation.language
        step = Step(intent=intent.name, slots=decision.slots, said=message.plain, language=language)
        if intent.tool.startswith(("reminder.", "agenda.")) and self.writes(step):
            return None  # These have times of their own.
        if intent.name.endswith(".share"):
            return None  # As a stored call, it would skip the approval that a model's call needs.
        for name, value in decision.slots.items():
            if name in intent.slots and intent.slots[name].type in _TIME_TYPES:
                spans = intent.slots[name].exact.find(message.plain, language, self.situation)
                if not (span := next((span for span in spans if span.value == value), None)):
                    return None  # The same day would be asked for at every firing.
                step.times[name] = message.plain[span.start : span.end]
        return step

    def _tool(self, step: Step) -> str:
        intent = self.catalog.intent(step.intent, step.language)
        return intent.tool if intent else ""

    def _bare(self, part: Message) -> str:
        """Without "send me" and the like."""
        pieces = self._split(part, part.plain, "routine_frame")
        return " ".join(piece.plain_between(*piece.bounds) for piece in pieces)

    def _split(self, message: Message, text: str, phrase: str) -> list[Message]:
        pack = grammar(message.language or self.situation.language)
        cuts = [edge for found in pack.regex(phrase).finditer(pack.fold(text)) for edge in found.span()]
        edges = [0, *cuts, len(text)]
        pieces = (text[start:end].strip(" ,") for start, end in zip(edges[::2], edges[1::2], strict=True))
        return [message.part(piece) for piece in pieces if re.search(r"\w", piece)]


def slots_at(step: Step, intent: Intent, situation: Situation) -> dict[str, Any]:
    """With "today" as the day of this firing."""
    slots, now = dict(step.slots), situation.now.astimezone(situation.zone or situation.now.tzinfo)
    # A late firing must still be able to read "this morning".
    dawn = replace(situation, now=datetime.combine(now.date(), time(), now.tzinfo))
    for name, words in step.times.items():
        if slot := intent.slots.get(name):
            span = slot.reader.parse(words, step.language, dawn if slot.type == "date" else situation)
            if span and not span.problem:
                slots |= {name: span.value, **span.extra}
    return slots


def _whole(decision: Decision | None) -> bool:
    return bool(decision and decision.intent and decision.question is None)
