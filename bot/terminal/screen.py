"""Showing replies: streamed and styled on a terminal, plain in a pipe."""

from collections.abc import AsyncIterator

from markdown_it import MarkdownIt
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.markdown import Markdown
from rich.spinner import Spinner
from rich.text import Text

from bot.terminal.system import printable
from bot.turns.record import Turn
from memory.store import Event


class Screen:
    def __init__(self) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False)

    async def stream(self, items: AsyncIterator[Event | Turn]) -> Turn:
        """Streamed text is provisional: it gives way to the stored reply."""
        text, spinner = "", Spinner("dots", style="dim")
        live = Live(spinner, console=self.console, transient=True, refresh_per_second=15)
        try:
            async for item in items:
                if isinstance(item, Turn):
                    return item
                event = item.data
                if event["type"] == "text":
                    text += event["text"]
                elif event["type"] == "reset":
                    text = ""
                elif event["type"] == "tool":
                    spinner.update(text=Text(printable(event["tool"]), style="dim"))
                elif event["type"] == "progress":
                    self.note(event["text"])
                if self.console.is_terminal:
                    live.update(Group(_markdown(text), spinner) if text else spinner)
                    live.start()
        finally:
            if live.is_started:
                live.stop()
        raise AssertionError("following a turn ends with the turn")

    def reply(self, turn: Turn) -> None:
        self.say(turn.reply or "", turn.markdown)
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
    markdown.parsed = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).parse(text)
    return markdown
