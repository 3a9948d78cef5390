"""What the router may know besides the text."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo


@dataclass(frozen=True, slots=True)
class Request:
    """What the speaker last had done, which their next message may follow up or correct."""

    intent: str
    slots: dict[str, Any]
    text: str
    at: datetime
    writes: bool = False  # Its tool changes something.
    undoable: bool = False


@dataclass(frozen=True, slots=True)
class Situation:
    now: datetime  # Aware.
    zone: ZoneInfo | None = None  # None while the user's is unknown; times are then read in UTC.
    language: str = "en"  # The user's last one, for a message such as "2+2" that shows none.
    asked: bool = False  # The agent's last reply was a question, so a short message may be its answer.
    previous: Request | None = None
    in_chat: bool = False  # Where "ok" has something to agree to, unlike in a file of messages.


# For reading examples, which must not depend on the clock. Just after midnight, few times of day are past.
ANY_TIME = Situation(datetime(2026, 1, 5, 0, 1, tzinfo=UTC), ZoneInfo("UTC"))
