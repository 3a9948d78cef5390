"""Takes users' secrets out of an update, which is stored before it is read."""

from typing import Any

from bot.channels.telegram.parsing import simplified
from bot.turns.vault import withheld
from memory.store import Document


def redacted(update: Document, feeds: bool) -> tuple[Document, dict[str, str]]:
    """The update with references in place of its secrets, and those secrets."""
    secrets: dict[str, str] = {}

    def clean(value: Any) -> Any:
        if isinstance(value, str):
            text, found = withheld(value, feeds)
            secrets.update(found)
            return text
        if isinstance(value, list):
            return [*map(clean, value)]
        if not isinstance(value, dict):
            return value
        fields = {name: clean(part) for name, part in value.items()}
        # These repeat a part of the text, or point into it.
        for source, copies in (
            ("text", ("entities", "link_preview_options")),
            ("caption", ("caption_entities",)),
            ("reply_to_message", ("quote",)),
        ):
            if fields.get(source) != value.get(source):
                fields = {name: part for name, part in fields.items() if name not in copies}
        return fields

    cleaned = clean(simplified(update))
    return cleaned if secrets else update, secrets
