"""The direct path: a tool and a template, with no model."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from agent.run import CALLS
from agent.tools.approval import ApprovalNeeded
from agent.tools.guard import Guard
from agent.tools.observation import Call
from agent.tools.sources import leaves
from bot.skills.undo import UNDO_TOOL
from bot.turns.active import ActiveTurn, Answer
from bot.turns.conversation import LastTurn
from bot.turns.correction import undone_text, withdraw
from bot.turns.questions import ask, ask_for_more, choices_in
from bot.turns.route import REMOVE, Route
from bot.turns.wording import trouble
from router import Request

DIRECT_CALL = "0"  # The direct call's key in the journal. It sorts before the agent's calls.
_SECOND_CALL, _RESTORING_CALL = "0b", "0r"
_FALLBACK = "f"  # Ends the key of a call that is tried after another found nothing.


async def answer_directly(
    active: ActiveTurn, route: Route, guard: Guard, open_to_agent: bool
) -> Answer | None:
    """None hands the message to the agent, which finds any failed call in the journal."""
    if (question := route.question) and (route.intent or question.unsure_of):
        active.set_path(route.stage or "embedding", route.intent or route.best, route.confidence)
        return replace(ask(active, route, question), last=active.conversation.last)
    if route.stage is None or route.intent is None:
        return None
    if route.replaces:
        return await _correct(active, route, route.replaces, guard, open_to_agent)
    first = await serve(active, route, guard, DIRECT_CALL)
    if first is None or first.status == "failed":
        return None if open_to_agent else first
    if route.then is None or (second := await serve(active, route.then, guard, _SECOND_CALL)) is None:
        return first
    active.set_path(route.stage, route.intent, route.confidence)
    # The first has happened, so a failure of the second is only reported.
    last = second.last if second.last and second.last.key == active.turn.key else first.last
    return Answer(f"{first.text}\n\n{second.text}", question=second.question or first.question, last=last)


async def _correct(
    active: ActiveTurn, route: Route, turn: str, guard: Guard, open_to_agent: bool
) -> Answer | None:
    """Takes back that turn's last call, and makes this one in its place."""
    withdrawn = await withdraw(active, turn, last_only=True)
    if route.intent == REMOVE or not withdrawn.seen.ok:
        active.set_path("pattern", route.intent, route.confidence)
        return Answer(undone_text(active, withdrawn))
    try:
        answer = await serve(active, route, guard, DIRECT_CALL)
    except ApprovalNeeded:  # The old one would be gone while it waits, and for good if it expires.
        answer = Answer(active.text("turn.unchanged"))
    if answer and answer.last:
        return replace(answer, text=active.text("turn.changed", reply=answer.text))
    # A correction that fails must not cost the user what they had.
    await guard.call(active.run, _RESTORING_CALL, UNDO_TOOL.name, {"turn": active.turn.key})
    if answer is None or (answer.status == "failed" and open_to_agent):
        return None
    return replace(answer, last=active.conversation.last)


async def serve(active: ActiveTurn, route: Route, guard: Guard, call_key: str) -> Answer | None:
    """None if the intent has gone since the route was stored, or has no reply that serves."""
    intent = active.host.catalog.intent(route.intent or "", route.language)
    if intent is None or route.stage is None:
        return None
    active.set_path(route.stage, intent.name, route.confidence)
    arguments = {**intent.arguments, **route.slots}
    request = Request(intent.name, route.slots, active.request, datetime.now(UTC))
    toolless = intent.tool == intent.name and guard.toolbox.find(intent.tool) is None
    if toolless and intent.name in active.host.catalog.replies:
        try:
            text = active.text(intent.name, **(dict.fromkeys(intent.slots, "") | arguments))
        except LookupError:  # An operator's template failed on these values, and the log says why.
            return None
        passing = intent.name.startswith("smalltalk.")  # "Thanks" does not end the topic.
        return Answer(
            text, last=active.conversation.last if passing else LastTurn(key=active.turn.key, request=request)
        )
    # The router read them from the user's words, though "forty" is now 40. Fixed ones are the operator's.
    active.run.said += () if route.untrusted else map(str, leaves(arguments))
    active.run.untrusted |= route.untrusted
    call = await guard.call(active.run, call_key, intent.tool, arguments, routed=True)
    if call.seen.status == "denied":
        return Answer(active.text("approval.denied"))
    if call.seen.code == "not_found" and (other := await _fall_back(active, route, guard, call_key)):
        return other
    if not call.seen.ok:
        active.set_path(route.stage, intent.name, route.confidence)
        failure = _failure_text(active, call)
        asking = ask_for_more(active, route, intent, call.seen.code or "", failure)
        return asking or Answer(failure, "failed", cause=f"{call.tool}: {call.seen.error}")
    if call.seen.changed:
        await _follow_profile(active)
    request = replace(request, writes=call.writes, undoable=call.undoable)
    # A follow-up would use outside text's arguments as if they were the user's.
    last = None if route.untrusted else LastTurn(key=active.turn.key, request=request)
    if "*" in intent.follows and not call.seen.changed:  # A "done" that ended nothing leaves the topic open.
        last = active.conversation.last
    return Answer(_result_text(active, intent.name, call), question=choices_in(call.seen, intent), last=last)


async def _fall_back(active: ActiveTurn, route: Route, guard: Guard, call_key: str) -> Answer | None:
    """ "Move the dentist to 4pm" may be about a reminder or an event. None if neither is found."""
    catalog = active.host.catalog
    names = (skill._fallbacks.get(route.intent or "") for skill in catalog.skills.values())
    other = catalog.intent(next(filter(None, names), ""), route.language)
    own = catalog.intent(route.intent or "", route.language)
    if not (own and other) or call_key.endswith(_FALLBACK):
        return None
    if any(name in own.slots and name not in other.slots for name in route.slots):
        return None
    answer = await serve(active, route.model_copy(update={"intent": other.name}), guard, call_key + _FALLBACK)
    tried = active.run.journal.get(CALLS + call_key + _FALLBACK, Call)
    return None if tried and tried.seen.code == "not_found" else answer


async def _follow_profile(active: ActiveTurn) -> None:
    """The reply to a new name or zone should already use it."""
    profile = await active.host.profile(active.origin, active.run.caller.household)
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
