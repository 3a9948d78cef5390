"""The router as a library. It imports nothing of the bot."""

import logging
import os
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self
from zoneinfo import ZoneInfo

import router
from memory.encoder import DEFAULT_MODEL, Encoder, load_encoder
from offhand._files import files_in, read_files
from router.cache import fit_cached

log = logging.getLogger("offhand")


@dataclass(frozen=True, slots=True)
class Decision:
    intent: str | None  # None if the router is not sure enough.
    slots: dict[str, Any]
    confidence: float
    reason: str | None  # Why there is no intent.
    best: str | None  # The nearest intent, also when there is none.
    ask: str | None  # A required slot that is missing, and that has a question in its intents file.


class Router:
    """Decides which of your intents a message has, or that it has none. Make one with `load`."""

    def __init__(self, fitted: router.Router, encoder: Encoder | None) -> None:
        self._router, self._encoder = fitted, encoder

    @classmethod
    def load(
        cls, path: str | os.PathLike[str], precision: float = 0.99, encoder: str | None = DEFAULT_MODEL
    ) -> Self:
        """Reads a file or a folder, and fits it unless the fit is cached. A mistake raises ValueError.

        With no `encoder`, only patterns and exact examples match.
        """
        place = Path(path).expanduser()
        files = read_files(files_in(place) if place.is_dir() else [place]).values()
        intents = [intent for file in files for intent in file.intents]
        if not intents:
            raise router.IntentsError(f"{place}: it holds no intents")
        for intent, slot in ((one, slot) for one in intents for slot in one.slots.values() if slot.custom):
            raise router.IntentsError(
                f"{intent.source}:{intent.line}: slot '{slot.name}': only a skill has the type {slot.type}"
            )
        inner = router.Router(intents, [text for file in files for text in file.background], precision)
        if loaded := load_encoder(encoder, say=log.warning) if encoder else None:
            fit_cached(inner, loaded)
        for warning in inner.warnings:
            log.warning("%s", warning)
        return cls(inner, loaded)

    def decide(self, text: str, *, now: datetime | None = None, timezone: str = "UTC") -> Decision:
        """It blocks for some milliseconds, and threads may share it. Times are read as of `now` there."""
        if not isinstance(text, str):
            raise TypeError(f"text must be a str, not {type(text).__name__}")
        zone, now = ZoneInfo(timezone), now or datetime.now(UTC)
        situation = router.Situation(now if now.tzinfo else now.replace(tzinfo=zone), zone)
        made = self._router.decide(text, self._encoder, situation)
        slots, ask = made.slots if made.intent else {}, made.question.slot if made.question else None
        return Decision(made.intent, slots, float(made.confidence), made.reason, made.best, ask)
