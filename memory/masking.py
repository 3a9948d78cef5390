"""Keeping keys out of text."""

import json
from urllib.parse import quote

STARS = "***"


class Mask:
    """`shortest` spares placeholders such as "ollama", which are also ordinary words."""

    def __init__(self, shortest: int) -> None:
        self._shortest = shortest
        self._forms: list[str] = []

    def hide(self, *secrets: str | None) -> None:
        forms = set(self._forms)
        for secret in secrets:
            if secret and len(secret) >= self._shortest:
                forms |= {secret, json.dumps(secret)[1:-1], quote(secret, safe="", errors="replace")}
        # Longest first, so that a key which holds another goes whole.
        self._forms = sorted(forms, key=len, reverse=True)

    def __call__(self, text: str) -> str:
        for form in self._forms:
            text = text.replace(form, STARS)
        return text


# All that this process stores or exports passes through it, so no trace, reply or backup holds a key.
STORED = Mask(shortest=16)
