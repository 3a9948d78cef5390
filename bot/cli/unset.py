"""Running a command that must work while the settings are still wrong."""

import sys
from collections.abc import Callable, Coroutine
from typing import Any


def run_unset(command: Callable[[], Coroutine[Any, Any, None]]) -> None:
    import asyncio

    from bot.environment import SetupError
    from bot.logs import configure_logging

    configure_logging("warning", brief=True)
    try:
        asyncio.run(command())
    except SetupError as error:
        print("offhand:", *str(error).splitlines(), file=sys.stderr)
        raise SystemExit(2) from None
