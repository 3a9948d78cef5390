"""The operator's log, on standard error."""

import logging

_CHATTY = ("httpx2", "httpcore2", "openai", "aiogram", "mcp", "uvicorn", "asyncio")


def configure_logging(level: str, brief: bool = False) -> None:
    layout = "%(message)s" if brief else "%(asctime)s %(levelname)s %(name)s: %(message)s"
    logging.basicConfig(level=level.upper(), format=layout, force=True)
    # Below a warning they log addresses and bodies, which hold tokens and users' words.
    for name in _CHATTY:
        logging.getLogger(name).setLevel(logging.WARNING)
