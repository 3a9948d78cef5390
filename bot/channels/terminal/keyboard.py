"""Reading the user's lines without holding up the bot's jobs."""

import asyncio
import sys
import threading
from collections.abc import Awaitable, Callable

from bot.console import piped_lines

# Given a prompt, the next line, or None at the end.
Read = Callable[[str], Awaitable[str | None]]


def keyboard() -> Read:
    return _typed() if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty() else _piped()


def _typed() -> Read:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.patch_stdout import patch_stdout

    session: PromptSession[str] = PromptSession()

    async def read(prompt: str) -> str | None:
        while True:
            try:
                with patch_stdout(raw=True):  # A reminder prints above the line being typed.
                    return await session.prompt_async([("bold ansicyan", prompt)])
            except EOFError:
                return None
            except KeyboardInterrupt:
                if not session.default_buffer.text:
                    return None

    return read


def _piped() -> Read:
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str | None] = asyncio.Queue()

    def pump() -> None:
        try:
            for line in piped_lines():
                loop.call_soon_threadsafe(lines.put_nowait, line)
        finally:
            if not loop.is_closed():
                loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=pump, daemon=True).start()
    return lambda prompt: lines.get()
