"""Showing replies: streamed and styled on a terminal, plain in a pipe."""

import asyncio
import re
from collections.abc import AsyncIterator

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.live import Live
from rich.markdown import Markdown
from rich.segment import SegmentLines
from rich.spinner import Spinner
from rich.text import Text

from bot.console import printable
from bot.turns.record import Turn
from memory.store import Event

_QUICK = 0.15  # A reply that comes sooner needs no spinner.
_NOT_EMPHASIS = re.compile(r"(?<=[A-Za-z0-9)])\*+(?=[A-Za-z0-9(])|__+")  # 2*3*4, __init__


class _Tail:
    """The end of a text that is taller than the screen, since that is where it grows."""

    def __init__(self, content: RenderableType) -> None:
        self._content = content

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        lines = console.render_lines(self._content, options, pad=False)
        yield SegmentLines(lines[-max(console.height - 3, 1) :], new_lines=True)


class Screen:
    def __init__(self) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False)

    async def stream(self, items: AsyncIterator[Event | Turn]) -> Turn:
        """Streamed text is provisional: it gives way to the stored reply."""
        text, spinner = "", Spinner("dots", style="dim")
        live = Live(spinner, console=self.console, transient=True, refresh_per_second=15)
        # Also before the first event, or a model that thinks for long would look like a hang.
        slow = asyncio.get_running_loop().call_later(_QUICK, live.start)
        if not self.console.is_terminal:
            slow.cancel()
        try:
            async for item in items:
                if isinstance(item, Turn):
                    return item
                event = item.data
                if event["type"] == "text":
                    text += event["text"]
                    spinner.text = ""
                elif event["type"] == "reset":
                    text = ""
                elif event["type"] == "tool":
                    spinner.update(text=Text(printable(event["tool"]), style="dim"))
                elif event["type"] == "progress":
                    self.note(event["text"])
                if self.console.is_terminal:
                    live.update(Group(_Tail(_markdown(text)), spinner) if text else spinner)
        finally:
            slow.cancel()
            if live.is_started:
                live.stop()
        raise AssertionError("following a turn ends with the turn")

    def reply(self, turn: Turn) -> None:
        self.say(turn.cited_reply, turn.markdown)
        seconds = turn.seconds or 0
        parts = [turn.path, turn.intent, f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"]
        if calls := turn.usage.model_calls:
            parts.append(f"{calls} model call{'s' * (calls > 1)}, {turn.usage.tokens:,} tokens")
        if turn.status != "done":
            parts.append(turn.status.replace("_", " "))
        self.note(f"[{' · '.join(filter(None, parts))}]")

    def say(self, text: str, markdown: bool = False) -> None:
        if markdown and self.console.is_terminal:
            self.console.print(_markdown(text))
        else:
            self.console.print(Text(printable(text)), soft_wrap=True)

    def note(self, text: str) -> None:
        self.console.print(Text(printable(text), style="dim"), soft_wrap=True)


def _markdown(text: str) -> RenderableType:
    """With HTML off, `List<int>` shows as written."""
    text = printable(text)
    markdown = Markdown(text, hyperlinks=False)
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.inline.ruler.before("emphasis", "literal", _literal)
    markdown.parsed = parser.parse(text)
    return markdown


def _literal(state: StateInline, silent: bool) -> bool:
    if found := _NOT_EMPHASIS.match(state.src, state.pos, state.posMax):
        state.pending += "" if silent else found[0]
        state.pos = found.end()
    return found is not None
