"""The agent's path, and what the user is told when it cannot finish."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from agent.model import CapReached, ModelError
from agent.react.loop import React
from agent.react.steps import Brief, Outcome
from agent.tools.observation import cut
from agent.tools.selection import FIND, Selection
from bot.turns.active import ActiveTurn, Answer
from bot.turns.brief import background, brief, is_untrusted, users_words
from bot.turns.no_model import answer_without_model
from bot.turns.routing import Utterance
from bot.turns.wording import trouble

log = logging.getLogger(__name__)

_FINDINGS_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Reasoner:
    """Answers with the ReAct loop what the router could not."""

    react: React | None  # None with no model configured.
    selection: Selection
    system: str

    async def answer(
        self, active: ActiveTurn, utterance: Utterance, amend: Callable[[Brief], Brief] = lambda brief: brief
    ) -> Answer:
        active.set_path("agent")
        if self.react is None:
            return await answer_without_model(active, utterance)
        try:
            outcome = await self.react.run(active.run, amend(await self.prepare(active, utterance)))
        except (ModelError, CapReached) as error:
            return model_trouble(active, error)
        return _answer_of(active, outcome)

    async def prepare(self, active: ActiveTurn, utterance: Utterance) -> Brief:
        """Recall, tell the guard what the prompt holds, and write the agent's brief."""
        shown = await background(active, utterance)
        active.turn.recalled = [hit.entry.id for hit in shown.hits]
        active.run.untrusted |= is_untrusted(active, shown)
        active.run.said += users_words(active, shown)
        return await brief(active, utterance, shown, self.selection, self.system)


def _answer_of(active: ActiveTurn, outcome: Outcome) -> Answer:
    if outcome.stop is None:
        return Answer(outcome.text, markdown=True)
    parts = (outcome.text, active.text(f"partial.{outcome.stop}"), "" if outcome.text else so_far(active))
    return Answer(
        "\n\n".join(filter(None, parts)), "partial", markdown=bool(outcome.text), cause=outcome.stop
    )


def model_trouble(active: ActiveTurn, error: ModelError | CapReached) -> Answer:
    """The user gets plain words, and the operator the cause."""
    log.error("The model failed for message %s: %s", active.turn.id, error)
    key = f"model.{error.kind}" if isinstance(error, ModelError) else "model.cap"
    return Answer("\n\n".join(filter(None, (active.text(key), so_far(active)))), "failed", cause=str(error))


def so_far(active: ActiveTurn) -> str:
    """What the tools did and found, from their own results. Every change is named."""
    calls = [call for call in active.run.calls().values() if call.tool != FIND]
    weighty = [call for call in calls if call.seen.changed or call.seen.status == "unknown"]
    others = {call.signature: call for call in calls}
    for call in weighty:
        others.pop(call.signature, None)
    findings = [
        {
            "tool": call.tool,
            "status": call.seen.status,
            "text": cut(trouble(active, call) or active.text("tool.result", result=call.seen.data), 300),
        }
        for call in [*weighty, *list(others.values())[-_FINDINGS_SHOWN:]]
    ]
    return active.text("partial.findings", findings=findings) if findings else ""
