"""A firing is a turn that nobody typed. It takes the stored calls, the kept calls, or the agent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from functools import partial

from agent.model.completion import compact
from agent.prompts import prompt
from agent.react.steps import Brief, spent
from agent.tools.guard import Guard
from bot.skills.builtin.routine.records import MAX_FAILURES, ROUTINES, SKILL, Routine
from bot.turns.active import ActiveTurn, Answer
from bot.turns.agent_answer import Reasoner
from bot.turns.direct_answer import serve
from bot.turns.record import UNFINISHED
from bot.turns.route import Route
from bot.turns.routines import conditions, keeping
from bot.turns.routines.steps import slots_at
from bot.turns.routing import Routing
from memory.batch import Batch

SILENCE = "NOTHING_TO_REPORT"
LATE = timedelta(minutes=5)
_FAILED = ("failed", "partial", "expired")


@dataclass(frozen=True, slots=True)
class Firings:
    routing: Routing
    guard: Guard
    reasoner: Reasoner
    one_step: Reasoner  # It calls the model once at most.

    async def answer(self, active: ActiveTurn) -> Answer:
        """An empty text means that nothing is sent."""
        routine = _routine(active)
        active.amend_caller(language=routine.language)
        active.run.untrusted |= active.turn.message.slots["untrusted"]
        if routine.steps:
            return await self._direct(active, routine)
        if self.reasoner.react is None:
            active.set_path("agent")
            return Answer(active.text("routine.no_model_now"), "failed", cause="No model is configured.")
        results = []
        for place, call in enumerate(keeping.calls_on(routine.kept, _today(active)) if routine.kept else ()):
            made = await self.guard.call(active.run, f"0k{place}", *call)
            results.append(f"{made.tool} {compact(made.arguments)} gave {made.seen.for_model()}")
        utterance = await self.routing.read_first(active.request, active.situation)
        reasoner = self.one_step if results else self.reasoner
        answer = await reasoner.answer(active, utterance, partial(as_scheduled, results=results))
        if results and not all(call.seen.ok for call in active.run.calls().values()):
            answer = replace(answer, status="failed", cause=answer.cause or "A kept call failed.")
        return answer

    async def _direct(self, active: ActiveTurn, routine: Routine) -> Answer:
        texts, cause = [], None
        for place, step in enumerate(routine.steps):
            key, active.request, answer = f"0s{place}", step.said, None
            active.amend_caller(said=step.said)
            if intent := active.host.catalog.intent(step.intent, step.language):
                slots = slots_at(step, intent, active.situation)
                route = Route(intent=step.intent, stage="pattern", slots=slots, language=step.language)
                answer = await serve(active, route, self.guard, key)
            answer = answer or Answer(active.text("command.off"), "failed", cause=f"{step.intent} is gone.")
            call, cause = active.run.calls().get(key), cause or answer.cause
            if step.condition and call and call.seen.ok:
                held = conditions.holds(step.condition, call.tool, call.seen.data)
                texts += [answer.text] if held and not step.gate else []
            else:
                held = False
                texts.append(answer.text)
            if step.gate and not held:
                break
        active.set_path("pattern", active.turn.message.intent, 1)
        return Answer("\n\n".join(texts), "failed" if cause else "done", cause=cause)


async def concluded(active: ActiveTurn, answer: Answer) -> Answer:
    """The answer under its routine's name. The routine's counts land with it."""
    if not active.turn.scheduled:
        return answer
    routine = _routine(active)
    active.amend_caller(language=routine.language)
    silent = answer.markdown and SILENCE in answer.text
    parts = ["" if silent else answer.text]
    batch = Batch(active.host.store, active.origin.scope)
    record = await batch.get(ROUTINES, routine.place)
    # The routine is gone after its last firing, and another may have its number by now.
    if record and record["value"]["key"] == routine.key and answer.status not in UNFINISHED:
        current = Routine.model_validate(record["value"])
        current.firings, current.usage = current.firings + 1, current.usage + spent(active.run)
        current.failures = current.failures + 1 if answer.status in _FAILED else 0
        if current.failures >= MAX_FAILURES and not current.paused:
            current.paused = "failures"
            record.pop("wake_at", None)
            parts.append(active.text("routine.gave_up", id=current.id, count=current.failures))
        elif parts[0] and answer.status == "done" and _may_offer(active, current):
            current.offered = keeping.keepable(active.run.calls(), current.what, _today(active))
            if current.offered:
                calls = [f"{tool} {compact(arguments)}" for tool, arguments in current.offered.calls]
                parts.append(active.text("routine.offer", id=current.id, calls=calls))
        await batch.put(ROUTINES, routine.place, record | {"value": current.model_dump(mode="json")})
        active.writes += batch.operations()
    if answer.status == "pending" or not any(parts):
        return replace(answer, text="")
    due = routine.time.due
    late = active.turn.received_at - due.timestamp() > LATE.total_seconds()
    heading = active.text("routine.heading", what=routine.what, late=late, due=due.isoformat())
    return replace(answer, text="\n\n".join(filter(None, (heading, *parts))))


def as_scheduled(brief: Brief, results: Sequence[str] = ()) -> Brief:
    """Tells the model that the request is due now. `results` are those of the kept calls."""
    return replace(
        brief,
        request=f"{brief.request}\n{prompt('routine', silence=SILENCE, results=results)}",
        tools=[] if results else [tool for tool in brief.tools if tool.skill != SKILL],
        streams=False,
    )


def _may_offer(active: ActiveTurn, routine: Routine) -> bool:
    return routine.kind == "agent" and routine.offered is None and not active.turn.task


def _routine(active: ActiveTurn) -> Routine:
    return Routine.model_validate(active.turn.message.slots["routine"])


def _today(active: ActiveTurn) -> date:
    return datetime.now(active.run.caller.zone or UTC).date()
