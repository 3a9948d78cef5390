"""The operator's log, on standard error."""

import json
import logging
import sys
from datetime import UTC, datetime

from bot.config.redaction import LOGGED
from memory.ids import public_id
from memory.queue import current_job
from memory.store import Job

_CHATTY = ("httpx2", "httpcore2", "openai", "aiogram", "mcp", "uvicorn", "asyncio")


def configure_logging(level: str, brief: bool = False, layout: str | None = None) -> None:
    """`brief` is for commands that a person runs. `layout` is json or text."""
    as_json = layout == "json" if layout else not sys.stderr.isatty()
    handler = logging.StreamHandler()
    handler.setFormatter(_Masked("%(message)s") if brief else _Json() if as_json else _Text())
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
    if not brief:
        logging.captureWarnings(True)
        sys.excepthook = lambda *error: logging.critical("The process failed", exc_info=error)
    # Below a warning they log addresses and bodies, which hold tokens and users' words.
    for name in _CHATTY:
        logging.getLogger(name).setLevel(logging.WARNING)


def trace_id(job: Job) -> str:
    """A turn's jobs share its message's id, as the API and the admin pages show it."""
    turn = job.payload.get("turn")
    if not (turn and isinstance(turn, str)):
        return job.id
    return turn if "." in turn else public_id(job.scope, turn)


class _Masked(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return LOGGED(super().format(record))


class _Text(_Masked):
    def formatMessage(self, record: logging.LogRecord) -> str:
        trace = f" [{trace_id(job)}]" if (job := current_job.get()) else ""
        return f"{self.formatTime(record)} {record.levelname} {record.name}{trace}: {record.message}"


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": LOGGED(record.getMessage()),
        }
        if job := current_job.get():
            entry |= {"trace_id": trace_id(job), "job": job.kind}
        if record.exc_info:
            entry["traceback"] = LOGGED(self.formatException(record.exc_info))
        return json.dumps(entry)
