"""What every command does to start and to fail."""

import platform
import signal
import sys
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import TYPE_CHECKING, Any

from bot.app.garbage_collector import collect_seldom

if TYPE_CHECKING:
    from bot.config.settings import Settings


def run(command: Callable[["Settings"], Coroutine[Any, Any, None]], *, service: bool = False) -> None:
    if not service:  # That says for itself when it has started.
        collect_seldom()
    import asyncio

    from bot.app.settings import SECTIONS
    from bot.config.environment import SetupError, use_proxies
    from bot.config.redaction import hide_keys
    from bot.config.settings import load_settings
    from bot.telemetry.logs import configure_logging

    with _failing_in_one_line():
        if service and platform.system() == "Windows":  # Its event loop has no signal handlers to drain by.
            raise SetupError("this command does not run on Windows itself; use WSL 2 or Docker")
        settings = load_settings()
        use_proxies(settings.environment)
        hide_keys(settings, SECTIONS)
        quiet = not service and settings.log_level == "info"
        configure_logging("warning" if quiet else settings.log_level, not service, settings.log_format)
        if service:
            import uvloop

            uvloop.run(_interruptible(command(settings)))
        else:
            asyncio.run(_interruptible(command(settings)))


def run_unset(command: Callable[[], Coroutine[Any, Any, None]]) -> None:
    """For a command that must work while the settings are still wrong."""
    import asyncio

    from bot.telemetry.logs import configure_logging

    configure_logging("warning", brief=True)
    with _failing_in_one_line():
        asyncio.run(_interruptible(command()))


async def _interruptible(work: Coroutine[Any, Any, None]) -> None:
    """asyncio keeps Ctrl-C for the next await, which a prompt, a download or a long read may never reach."""
    import asyncio

    task, usual = asyncio.current_task(), signal.getsignal(signal.SIGINT)
    if not callable(usual):  # It is ignored, as in a background job.
        return await work

    def interrupt(number: int, frame: FrameType | None) -> None:
        if asyncio.current_task() is task:
            raise KeyboardInterrupt
        usual(number, frame)

    signal.signal(signal.SIGINT, interrupt)
    try:
        return await work
    finally:
        signal.signal(signal.SIGINT, usual)


@contextmanager
def _failing_in_one_line() -> Iterator[None]:
    from bot.config.environment import SetupError
    from memory.store import StoreError

    try:
        yield
    except (SetupError, StoreError) as error:
        print("offhand:", *str(error).splitlines(), file=sys.stderr)
        raise SystemExit(2) from None
