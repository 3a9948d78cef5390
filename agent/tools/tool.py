"""What a tool declares about itself."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from memory.origin import ANONYMOUS, VISITOR

Risk = Literal["read", "write", "high"]
Approver = Literal["asker", "operator"]
Function = Callable[..., Any]  # Takes the context, then the call's arguments by name. Plain or async.


class Parameters(Protocol):
    @property
    def schema(self) -> dict[str, Any]:
        """JSON Schema, as the model is shown it."""

    def validate(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """The arguments as the function takes them. Raises ValueError with a message for the model."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Tool:
    """A function that the bot can call, with its parameters, risk and approval rule."""

    name: str  # "<skill>.<verb>"
    description: str
    function: Function
    parameters: Parameters
    risk: Risk
    repeatable: bool = False  # Running it twice does no harm.
    undoable: bool = False  # All that it changes goes through its context.
    timeout: float = 30
    roles: Collection[str] = ()  # Any one of them will do. None means everyone.
    for_visitors: bool = True
    example: Mapping[str, Any] | None = None
    preview: Function | None = None
    approval: Function | None = None
    cost: Function | None = None
    max_cost: float = 0
    approver: Approver = "asker"
    sourced: Collection[str] = ()  # Arguments that must come from the user or an earlier result.
    fetches: str | None = None  # The argument that holds an address to be fetched.
    untrusted: bool = False  # Its results hold outside text.
    before: Sequence[Function] = ()
    after: Sequence[Function] = ()

    @property
    def skill(self) -> str:
        return self.name.partition(".")[0]

    @property
    def safe_to_repeat(self) -> bool:
        return self.repeatable or self.undoable

    def permits(self, roles: Collection[str]) -> bool:
        if self.undoable and ANONYMOUS in roles:
            return False  # It would keep something of theirs.
        if VISITOR in roles and not self.for_visitors:
            return False
        return not self.roles or any(role in roles for role in self.roles)
