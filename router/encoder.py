"""What the router needs of a sentence encoder."""

from collections.abc import Sequence
from typing import Any, Protocol

from numpy.typing import NDArray


class Encoding(Protocol):
    """The encoder's one pass over a text."""

    @property
    def vector(self) -> NDArray[Any]: ...

    @property
    def tokens(self) -> NDArray[Any]:
        """By token, layer and dimension."""

    @property
    def spans(self) -> Sequence[tuple[int, int]]:
        """Each token's characters in the text."""


class Encoder(Protocol):
    @property
    def name(self) -> str: ...

    def encoding(self, text: str) -> Encoding: ...
