"""How a model call fails."""

from typing import Literal

from memory.usage import Tally

Kind = Literal["down", "busy", "credit", "key", "overflow", "rejected"]


class ModelError(Exception):
    """No answer came. The message is the cause, for the operator, and holds no key."""

    def __init__(self, kind: Kind, message: str, *, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.kind = kind
        self.retry_after = retry_after


class MalformedOutput(Exception):
    """An answer came, and was paid for, but does not fit the schema. The message says how."""

    def __init__(self, message: str, usage: Tally) -> None:
        super().__init__(message)
        self.usage = usage


class CapReached(Exception):
    """A daily cap is used up: the speaker's own if `personal`, else the whole bot's."""

    def __init__(self, setting: str, *, personal: bool) -> None:
        super().__init__(f"the daily cap {setting} is reached; it starts afresh at 00:00 UTC")
        self.personal = personal
