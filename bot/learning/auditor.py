"""A model's verdict on a spot check."""

import logging
from datetime import UTC, datetime
from typing import Literal

from agent.model import CapReached, MalformedOutput, ModelError, Models
from agent.model.completion import compact
from agent.model.structured import Proposal
from agent.prompts import prompt
from agent.tools.observation import cut
from agent.tools.toolbox import Toolbox
from bot.learning.candidates import Collector
from bot.learning.spot_checks import CHECKS, SpotCheck, checked_turn, record_verdict
from bot.turns.host import Host
from bot.turns.record import Turn
from bot.turns.route import Route
from memory.entries.secrets import without_secrets
from memory.store import Job

log = logging.getLogger(__name__)

EXAMPLES_SHOWN = 5
LONGEST_REASON = 300
LONGEST_ANSWER = 2_000  # Tokens, with room for a model that reasons first.


class Opinion(Proposal):
    reason: str = ""
    verdict: Literal["right", "wrong", "unsure"]


class Auditor:
    """Asks the reflector's model whether a direct answer was right, in a job that follows the reply.

    It asks once. A check that the model cannot settle, for a cap or any other cause, waits for the operator.
    """

    def __init__(self, host: Host, toolbox: Toolbox, collector: Collector, models: Models | None) -> None:
        self._host, self._toolbox, self._collector, self._models = host, toolbox, collector, models

    async def audit(self, job: Job) -> None:
        store, key = self._host.store, job.payload["turn"]
        record, found = await store.get(job.scope, CHECKS, key), await checked_turn(store, job.scope, key)
        if not (self._models and record and found):
            return
        check = SpotCheck.model_validate(record.value)
        if check.judge == "model":  # An earlier attempt stopped after storing the verdict.
            await record_verdict(store, self._collector, record, check.status, "model", check.reason)
        elif check.judge is None and (opinion := await self._ask(self._models, check.intent, *found)):
            status = "waiting" if opinion.verdict == "unsure" else opinion.verdict
            reason = cut(opinion.reason, LONGEST_REASON) or None
            await record_verdict(store, self._collector, record, status, "model", reason)

    async def _ask(self, models: Models, name: str, turn: Turn, route: Route) -> Opinion | None:
        """The reply is not sent: it may hold the user's notes or outside text, and the router had no part."""
        if (intent := self._host.catalog.intent(name, route.language)) is None:
            return None
        tool, text = self._toolbox.find(intent.tool), turn.message.text
        caller = await self._host.caller(turn.origin)
        case = prompt(
            "spot_check_case",
            message=compact(text),
            sent=datetime.fromtimestamp(turn.received_at, caller.zone or UTC),
            intent=name,
            description=self._toolbox.schema(tool)["function"]["description"] if tool else None,
            examples=intent.examples[:EXAMPLES_SHOWN],
            arguments=compact({**intent.arguments, **route.slots}),
            asks=route.question is not None,
        )
        messages = [
            {"role": "system", "content": prompt("spot_check")},
            {"role": "user", "content": without_secrets(case, text)},
        ]
        try:
            opinion, _ = await models.structured(
                "reflector", messages, Opinion, origin=turn.origin, max_tokens=LONGEST_ANSWER, purpose="audit"
            )
        except (CapReached, MalformedOutput, ModelError) as error:
            log.info("A spot check is left to the operator: %s", error)
            return None
        return opinion
