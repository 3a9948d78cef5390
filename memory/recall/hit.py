"""A recalled entry."""

from dataclasses import dataclass

from memory.entries.entry import Entry

LONGEST_LINE = 1200


@dataclass(frozen=True, slots=True)
class Hit:
    entry: Entry
    score: float
    relevant: bool = True  # It clears the floor.

    def line(self) -> str:
        """One line, so that an entry's text cannot pose as another entry or another part of the prompt."""
        entry, source = self.entry, self.entry.source
        label = f"{entry.created_at:%Y-%m-%d}, {entry.kind}"
        if source.name:
            label += f" from {source.name}" + (f", {source.place}" if source.place else "")
        elif source.type == "operator":
            label += " from the operator"
        elif entry.speaker_name:
            label += f" {'about' if entry.kind == 'fact' else 'from'} {entry.speaker_name}"
        line = " ".join(f"[{label}] {entry.text}".split())
        return line if len(line) <= LONGEST_LINE else line[: LONGEST_LINE - 1] + "…"
