"""Think, act, observe. Running it again on the same journal replays what is stored, then carries on."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import groupby

from agent import gates
from agent.limits import Limits
from agent.model import Completion, ModelError, Models, Role, ToolCall
from agent.react.claims import unsupported
from agent.react.steps import THOUGHTS, Brief, Outcome, Step, Stop, Thought, count_lost
from agent.react.transcript import BYTES_A_TOKEN, transcript, without_echo
from agent.run import Run
from agent.tools.guard import Guard
from agent.tools.observation import Call
from agent.tools.selection import FIND
from agent.tools.tool import Tool

# Given a loop's goal, calls and answer, says what the answer lacks, or None.
Review = Callable[[Run, str, Sequence[Call], str], Awaitable[str | None]]


class React:
    """The ReAct loop: ask the model, run the tools that it calls, and repeat until it answers."""

    def __init__(self, models: Models, guard: Guard, limits: Limits, review: Review | None = None) -> None:
        self._models = models
        self._guard = guard
        self._limits = limits
        self._review = review

    async def run(self, run: Run, brief: Brief) -> Outcome:
        steps: list[Step] = []
        try:
            async with asyncio.timeout(self._limits.seconds):
                while not (stop := self._stop(steps)):
                    name = f"{brief.prefix}{len(steps):03}"
                    thought = run.journal.get(THOUGHTS + name, Thought) or await self._think(
                        run, brief, steps, name
                    )
                    completion = thought.completion
                    if not completion.calls and not thought.fault:
                        return Outcome(completion.text, "cut_off" if completion.cut_off else None)
                    calls = [] if thought.fault else await self._act(run, name, completion.calls)
                    earlier = [call for step in steps for call in step.calls]
                    steps.append(Step(thought, calls, [gates.inspect(call, earlier) for call in calls]))
        except TimeoutError:
            stop = "seconds"
        return Outcome(steps[-1].thought.completion.text if stop == "review" else "", stop)

    def _stop(self, steps: Sequence[Step]) -> Stop | None:
        """Why the loop must end, if it must: a limit, or the same advice or correction given twice."""
        if not steps:
            return None
        *earlier, last = steps
        if last.thought.fault and any(step.thought.fault == last.thought.fault for step in earlier):
            return last.thought.fault
        if any(advice and advice in step.advice for advice in last.advice for step in earlier):
            return "repeat"
        if len(steps) >= self._limits.steps:
            return "steps"
        spent = sum(step.thought.completion.usage.tokens for step in steps)
        return "tokens" if spent >= self._limits.tokens else None

    async def _think(self, run: Run, brief: Brief, steps: Sequence[Step], name: str) -> Thought:
        troubled = any(step.thought.fault or any(step.advice) for step in steps)
        role: Role = "planner" if troubled and brief.role == "chat" else brief.role
        began = time.perf_counter()
        try:
            completion = await self._complete(run, brief, steps, role, self._limits.context)
        except ModelError as error:
            if error.kind != "overflow":
                raise
            completion = await self._complete(run, brief, steps, role, self._limits.context // 4)
        completion.text = without_echo(completion.text)
        thought = Thought(role=role, completion=completion, seconds=round(time.perf_counter() - began, 4))
        await self._judge(run, brief, thought)
        if not completion.calls and not thought.fault:
            run.journal.stage(THOUGHTS + name, thought)  # It lands with the reply.
            return thought
        if completion.text and brief.streams:
            await run.emit({"type": "reset"})
        # Stored before its tools run, so that a resumed turn makes these very calls and no others.
        run.keep_untrusted()
        await run.journal.write(THOUGHTS + name, thought)
        return thought

    async def _complete(
        self, run: Run, brief: Brief, steps: Sequence[Step], role: Role, tokens: int
    ) -> Completion:
        async def stream(delta: str | None) -> None:
            await run.emit({"type": "reset"} if delta is None else {"type": "text", "text": delta})

        toolbox, tools = self._guard.toolbox, self._offered(run, brief, steps)
        messages = transcript(brief, steps, tokens * BYTES_A_TOKEN - sum(map(toolbox.size, tools)))
        return await self._models.complete(
            role,
            messages,
            origin=run.caller.origin,
            tools=[toolbox.schema(tool) for tool in tools],
            on_text=stream if brief.streams else None,
            on_lost=partial(count_lost, run),
        )

    def _offered(self, run: Run, brief: Brief, steps: Sequence[Step]) -> list[Tool]:
        """The brief's tools, and those that the model has since found or used."""
        if self._must_answer(steps):
            return []
        calls = [call for step in steps for call in step.calls]
        found = [
            tool["name"] for call in calls if call.tool == FIND and call.seen.ok for tool in call.seen.data
        ]
        further = filter(None, map(self._guard.toolbox.find, [*found, *(call.tool for call in calls)]))
        tools = (tool for tool in [*brief.tools, *further] if tool.permits(run.caller.origin.roles))
        return list({tool.name: tool for tool in tools}.values())

    def _must_answer(self, steps: Sequence[Step]) -> bool:
        """A small model goes on calling for as long as it can, so its tools are taken away in time."""
        if self._limits.rounds is None or not steps:
            return False
        repeated = any(advice and advice.gate == "no_progress" for step in steps for advice in step.advice)
        return repeated or len(steps) >= min(self._limits.rounds, self._limits.steps - 1)

    async def _judge(self, run: Run, brief: Brief, thought: Thought) -> None:
        completion = thought.completion
        if completion.calls:
            thought.fault = "cut_off" if completion.cut_off else None
            return
        calls = list(run.calls().values())
        if not completion.text.strip():
            thought.fault = "cut_off" if completion.cut_off else "empty"
        elif unsupported(completion.text, brief.goal, calls, brief.did_before):
            thought.fault = "claim"
        elif self._review and (lack := await self._review(run, brief.goal, calls, completion.text)):
            thought.fault, thought.detail = "review", lack

    async def _act(self, run: Run, name: str, asked: Sequence[ToolCall]) -> list[Call]:
        """Reads that stand together run at once. A change waits for all before it."""

        def reads(place: int) -> bool:
            tool = self._guard.toolbox.find(asked[place].name)
            return tool is None or tool.risk == "read"

        def call(place: int) -> Awaitable[Call]:
            return self._guard.call(run, f"{name}.{place:02}", asked[place].name, asked[place].arguments)

        calls: list[Call] = []
        for together, group in groupby(range(len(asked)), reads):
            places = list(group)
            for batch in [places] if together else [[place] for place in places]:
                calls += await all_of(*map(call, batch))
        return calls


async def all_of(*calls: Awaitable[Call]) -> list[Call]:
    """Lets every call end before one's failure is raised, so that none outlives its job."""
    results = await asyncio.gather(*calls, return_exceptions=True)
    for result in results:
        if isinstance(result, BaseException):
            raise result
    return [result for result in results if isinstance(result, Call)]
