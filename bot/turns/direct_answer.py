"""The direct path: a tool and a template, with no model."""

from contextlib import suppress

from agent.tools.guard import Guard
from agent.tools.observation import Call
from agent.tools.sources import leaves
from bot.turns.active import ActiveTurn, Answer
from bot.turns.conversation import OpenQuestion
from bot.turns.route import Route
from bot.turns.wording import trouble
from memory.profile import load_profile

DIRECT_CALL = "0"  # The direct call's key in the journal. It sorts before the agent's calls.


async def answer_directly(
    active: ActiveTurn, route: Route, guard: Guard, open_to_agent: bool
) -> Answer | None:
    """None hands the message to the agent, which finds any failed call in the journal."""
    intent = active.host.catalog.intent(route.intent, route.language) if route.intent else None
    if intent is None or route.stage is None:
        return None
    active.set_path(route.stage, intent.name, route.confidence)
    if question := route.question:
        return Answer(_asking(active, question), question=question)
    arguments = {**intent.arguments, **route.slots}
    toolless = intent.tool == intent.name and guard.toolbox.find(intent.tool) is None
    if toolless and intent.name in active.host.catalog.replies:
        return Answer(active.text(intent.name, **(dict.fromkeys(intent.slots, "") | arguments)))
    # The router read them from the user's words, though "forty" is now 40. Fixed ones are the operator's.
    active.run.said += map(str, leaves(arguments))
    call = await guard.call(active.run, DIRECT_CALL, intent.tool, arguments)
    if call.seen.ok:
        if call.seen.changed:
            await _follow_profile(active)
        return Answer(_result_text(active, intent.name, call))
    if call.seen.status == "denied":
        return Answer(active.text("approval.denied"))
    cause = f"{call.tool}: {call.seen.error}"
    return None if open_to_agent else Answer(_failure_text(active, call), "failed", cause=cause)


def _asking(active: ActiveTurn, question: OpenQuestion) -> str:
    if question.slot is None or question.zone_for is not None:
        return active.text("zone.ask")
    prompt, doubt = str(question.slot["prompt"]), question.slot.get("doubt")
    return active.text(f"when.{doubt}", ask=prompt) if doubt else prompt


async def _follow_profile(active: ActiveTurn) -> None:
    """The reply to a new name or zone should already use it."""
    profile = await load_profile(active.host.store, active.origin)
    if profile != active.run.caller.profile:
        active.amend_caller(profile=profile, zone=profile.zone or active.run.caller.zone)


def _result_text(active: ActiveTurn, intent: str, call: Call) -> str:
    result = call.seen.data
    fields = result if isinstance(result, dict) else {}
    for key in (intent, call.tool):
        with suppress(LookupError):
            if text := active.text(key, **(call.arguments | fields | {"result": result})):
                return text
    return active.text("tool.result", result=result) or active.text("tool.done")


def _failure_text(active: ActiveTurn, call: Call) -> str:
    with suppress(LookupError):
        return active.text(
            f"{call.tool.partition('.')[0]}.{call.seen.code}", **(call.arguments | {"error": call.seen.error})
        )
    return active.text("tool.failed", error=trouble(active, call))
