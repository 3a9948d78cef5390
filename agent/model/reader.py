"""From a model's raw content to the text that a user may see, and the calls written in it."""

from collections.abc import Collection

from agent.model.completion import OnText, ToolCall
from agent.model.markup import MarkupFilter
from agent.model.schema_protocol import StepReader
from agent.model.text_protocol import ProtocolReader
from agent.model.written_calls import bare_calls, calls_in_markup, could_be_bare_call


class Reader:
    """Filters one answer's content as it streams, and passes what a user may see to `on_text`.

    The pieces passed since the last None always add up to `text`.
    """

    def __init__(
        self,
        tools: Collection[str],
        on_text: OnText | None,
        *,
        text_protocol: bool,
        expect_thought: bool,
        steps: bool = False,
    ) -> None:
        self.text = ""
        self.markup = MarkupFilter()
        self._tools = tools
        self._on_text = on_text
        self._protocol = ProtocolReader(tools) if text_protocol else None
        self._step = StepReader() if steps else None
        self._expect_thought = expect_thought
        self._held = ""

    async def feed(self, content: str) -> None:
        await self._filter(self._step.feed(content) if self._step else content)

    async def _filter(self, content: str) -> None:
        restarted = self.markup.began_in_thought
        shown = self.markup.feed(content)
        if self.markup.began_in_thought and not restarted:
            await self.take_back()
            self._expect_thought = False
            self._protocol = self._protocol and ProtocolReader(self._tools)
        self._held += self._protocol.feed(shown) if self._protocol else shown
        if not (self._expect_thought or (self._tools and not self.text and could_be_bare_call(self._held))):
            await self._show()

    async def finish(self) -> list[ToolCall]:
        if self._step:
            await self._filter(self._step.finish())
        rest = self.markup.finish()
        self._held += self._protocol.feed(rest) + self._protocol.finish() if self._protocol else rest
        bare = [] if self.text else bare_calls(self._held, self._tools)
        if not bare:
            await self._show()
        if not self._tools:
            return []
        if self._step:  # What stands inside an answer was held to no schema, so it is never run.
            return self._step.calls
        marked = [call for block in self.markup.calls for call in calls_in_markup(block)]
        return (self._protocol.calls if self._protocol else []) or marked or bare

    async def take_back(self) -> None:
        streamed, self.text, self._held = self.text, "", ""
        if streamed and self._on_text:
            await self._on_text(None)

    async def _show(self) -> None:
        held = self._held if self.text else self._held.lstrip()
        if delta := held.rstrip():
            self.text += delta
            self._held = held[len(delta) :]
            if self._on_text:
                await self._on_text(delta)
