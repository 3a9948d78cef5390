"""What the router may know besides the text."""

from dataclasses import dataclass
from datetime import UTC, datetime
from zoneinfo import ZoneInfo


@dataclass(frozen=True, slots=True)
class Situation:
    now: datetime  # Aware.
    zone: ZoneInfo | None = None  # None while the user's is unknown; times are then read in UTC.
    language: str = "en"  # The user's last one, for a message such as "2+2" that shows none.
    asked: bool = False  # The agent's last reply was a question, so a short message may be its answer.


# For reading examples, which must not depend on the clock. Just after midnight, few times of day are past.
ANY_TIME = Situation(datetime(2026, 1, 5, 0, 1, tzinfo=UTC), ZoneInfo("UTC"))
