"""Routing a message in the light of the speaker's last request."""

from dataclasses import dataclass, replace

from bot.turns.host import Host
from bot.turns.routines.request import routine_request
from bot.turns.routines.steps import StepReader
from bot.turns.routing import Routing, Utterance
from memory.origin import Origin
from router import Decision, Request, Situation
from router.dialogue.follow_ups import follow_up
from router.dialogue.rewording import halves, standing_alone, unjoined, with_carried
from router.stages.captures import Captures


@dataclass(frozen=True, slots=True)
class Dialogue:
    """Finds the one or two requests that a message makes."""

    host: Host
    routing: Routing
    origin: Origin

    async def requests(self, utterance: Utterance, situation: Situation) -> list[Decision]:
        """Two only if both are understood whole. One that abstains, if the message is for the agent."""
        decision = await self._one(utterance, situation)
        reader = StepReader(self.host.catalog, self.routing, self.origin, situation)
        if routine := await routine_request(reader, utterance.message, decision):
            return [routine]
        if decision.intent and self.routing.router.profiles[decision.intent].entries[0].follows:
            return [replace(decision, in_context=True)]
        if decision.intent or decision.offered or self.routing.refuses(utterance.message):
            return [decision]
        return await self._two(utterance, situation) or [decision]

    async def _one(self, utterance: Utterance, situation: Situation) -> Decision:
        profiles, message = self.routing.router.profiles, utterance.message
        decision = await self.routing.decide(utterance, situation, self.origin)
        if situation.previous is None or self.routing.refuses(message):
            return decision
        if decision.stage == "pattern":
            return with_carried(profiles, decision, message, situation)
        captures = Captures(message, situation)
        if typed := follow_up(profiles, captures, free_text=False):
            return typed
        if not decision.intent and (text := standing_alone(profiles, message, situation)):
            alone = await self.routing.decide(self.routing.read(text, situation), situation, self.origin)
            decision = replace(alone, text=message.text, in_context=True) if alone.intent else decision
        if decision.intent:
            return with_carried(profiles, decision, message, situation)
        return follow_up(profiles, captures, free_text=True) or decision

    async def _two(self, utterance: Utterance, situation: Situation) -> list[Decision]:
        for texts in halves(utterance.message):
            head, tail = (self.routing.read(text, situation) for text in texts)
            # Most such messages are for the agent, and encoding their every part would slow them all.
            parts = (head.message, self.routing.router.read(unjoined(tail.message), situation))
            if not any((one := self.routing.router.match(part, situation)) and one.intent for part in parts):
                continue
            if not _is_whole(first := await self._one(head, situation)):
                continue
            tool = self.host.catalog.tools.get(
                self.routing.router.profiles[first.intent or ""].entries[0].tool
            )
            writes, undoable = (tool.risk != "read", tool.undoable) if tool else (False, False)
            made = Request(first.intent or "", first.slots, first.text, situation.now, writes, undoable)
            if _is_whole(second := await self._one(tail, replace(situation, previous=made))):
                if second.replaces:  # "At 6, no, at 7" is one request.
                    return [replace(second, replaces=first.replaces)]
                same = (first.intent, first.slots) == (second.intent, second.slots)
                return [] if first.replaces or (same and writes) else [first, second]
        return []


def _is_whole(decision: Decision) -> bool:
    """ "Never mind" and "undo" are not, since it would be unclear what they take back."""
    return decision.question is None and (decision.intent or "turn.").partition(".")[0] not in (
        "turn",
        "undo",
    )
