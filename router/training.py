"""Fits the classifier on the intents' sentences, and packs the result."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from router.text.lexicon import LANGUAGES, shipped_background
from router.text.message import read

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from router.classifier import Classifier

Encode = Callable[[Sequence[str]], "NDArray[Any]"]
Learned = Sequence[tuple[str, str | None]]
_DIGEST_SIZE = 32


@dataclass(frozen=True)
class Sentences:
    """Each as it is embedded, so a change to normalisation changes the fingerprint too."""

    examples: Sequence[tuple[str, str]]
    background: Sequence[str]
    learned: Learned

    def fingerprint(self, encoder_name: str) -> str:
        from router.classifier import VERSION

        content = [VERSION, encoder_name, self.examples, self.background, self.learned, self._generic()]
        return hashlib.sha256(json.dumps(content).encode()).hexdigest()

    def fit(self, encode: Encode) -> bytes:
        body = self._classifier(encode).to_bytes() if self.examples else b""
        return hashlib.sha256(body).digest() + body

    def _generic(self) -> list[str]:
        own = {text for text, _ in (*self.examples, *self.learned)}
        shipped = (read(text).core for language in LANGUAGES for text in shipped_background(language))
        return [text for text in shipped if text not in own]

    def _classifier(self, encode: Encode) -> "Classifier":
        import numpy as np

        from router.classifier import Classifier

        texts, learned = [text for text, _ in self.examples], [text for text, _ in self.learned]
        parts = (texts, self.background, self._generic(), learned)
        vectors = np.asarray(encode([text for part in parts for text in part]), dtype=np.float32)
        own, background, generic, taught = np.split(vectors, np.cumsum([len(part) for part in parts[:-1]]))
        return Classifier.fit(
            own,
            [name for _, name in self.examples],
            background,
            (taught, [name for _, name in self.learned]) if learned else None,
            generic=generic,
            texts=texts,
            background_texts=self.background,
            generic_texts=parts[2],
            learned_texts=learned,
        )


def unpack(fitted: bytes) -> "Classifier | None":
    """None if there were no examples. Raises ValueError if `fitted` is damaged."""
    from router.classifier import Classifier

    digest, body = fitted[:_DIGEST_SIZE], fitted[_DIGEST_SIZE:]
    if hashlib.sha256(body).digest() != digest:
        raise ValueError("the fitted router is damaged")
    return Classifier.from_bytes(body) if body else None
