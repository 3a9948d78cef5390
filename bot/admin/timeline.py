"""What a turn did, read back from its journal."""

from agent.journal import STEPS
from agent.plans.task import NOTE, Task
from agent.react.steps import THOUGHTS, Thought
from agent.run import CALLS
from agent.tools.observation import Call, as_text, cut
from bot.turns.record import Turn
from bot.turns.route import ROUTE, Route
from memory.entries import ENTRIES, Entry
from memory.ids import split_id
from memory.store import Document, Store

_LONGEST = 4_000  # Characters of one text, arguments or result.


async def timeline(store: Store, turn: Turn) -> Document:
    records = await store.scan(turn.origin.scope, STEPS, prefix=f"{turn.key}/")
    # Notes that landed in one commit have names that sort as they happened.
    records.sort(key=lambda record: (record.version, record.key.rpartition("/")[2]))
    notes = {record.key.partition("/")[2]: record.value for record in records}
    route = Route.model_validate(notes[ROUTE]) if ROUTE in notes else None
    return {
        "route": route.model_dump(exclude={"question"}) if route else None,
        "recalled": [await _recalled(store, identifier) for identifier in turn.recalled],
        "plan": _plan(Task.model_validate(notes[NOTE])) if NOTE in notes else None,
        "steps": [
            _call(Call.model_validate(note))
            if name.startswith(CALLS)
            else _thought(Thought.model_validate(note))
            for name, note in notes.items()
            if name.startswith((CALLS, THOUGHTS))
        ],
    }


async def plan_of(store: Store, scope: str, turn: str) -> Document | None:
    record = await store.get(scope, STEPS, f"{turn}/{NOTE}")
    return _plan(Task.model_validate(record.value)) if record else None


async def _recalled(store: Store, identifier: str) -> Document:
    """As it stands now. Of one that was deleted only the id is left."""
    place = split_id(identifier)
    record = await store.get(place[0], ENTRIES, place[1]) if place else None
    shown = Entry.of(record).model_dump(include={"scope", "kind", "text", "status"}) if record else {}
    return {"id": identifier, **shown}


def _plan(task: Task) -> Document:
    def status(step: str) -> str:
        return "done" if step in task.results else "failed" if step in task.setbacks else "pending"

    return {
        "goal": task.goal,
        "steps": [
            {"id": step.id, "title": step.title, "expect": step.expect, "status": status(step.id)}
            for step in task.steps
        ],
        "second_thoughts": [reflection.model_dump() for reflection in task.reflections],
        "halt": task.halt,
    }


def _thought(thought: Thought) -> Document:
    completion = thought.completion
    return {
        "type": "model",
        "role": thought.role,
        "model": completion.model,
        "text": cut(completion.text, _LONGEST),
        "calls": [call.name for call in completion.calls],
        "fault": ": ".join(filter(None, (thought.fault, thought.detail))) or None,
        "usage": completion.usage.model_dump(exclude={"messages", "direct"}),
        "seconds": thought.seconds,
    }


def _call(call: Call) -> Document:
    seen = call.observation
    return {
        "type": "tool",
        "tool": call.tool,
        "arguments": cut(as_text(call.arguments), _LONGEST),
        "status": seen.status if seen else "started" if call.started else "waiting_approval",
        "result": cut(as_text(seen.data), _LONGEST) if seen and seen.data is not None else None,
        "error": seen.error if seen else None,
        "untrusted": bool(seen and seen.untrusted),
        "seconds": call.seconds,
    }
