"""Documents as notes."""

from memory.ingest.library import Imported, documents, ingest, remove_document
from memory.ingest.passage import Unreadable
from memory.ingest.reader import LARGEST_FILE, SUFFIXES

__all__ = ["LARGEST_FILE", "SUFFIXES", "Imported", "Unreadable", "documents", "ingest", "remove_document"]
