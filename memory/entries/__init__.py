"""What the bot believes: facts, lessons, notes and episodes, and the ways in which they change."""

from memory.entries.entry import ENTRIES, Entry, Kind, Source, Status

__all__ = ["ENTRIES", "Entry", "Kind", "Source", "Status"]
