"""Records, jobs and events behind one interface."""

from memory.store.base import Readable, Store
from memory.store.errors import Conflict, LeaseLost, NewerFormat, StoreError, Unavailable
from memory.store.factory import open_store
from memory.store.operations import Add, Clear, Delete, Document, Emit, Enqueue, Expect, Operation, Put, Wipe
from memory.store.prefetched import Prefetched
from memory.store.records import Event, Job, Place, Record, Revision

__all__ = [
    "Add",
    "Clear",
    "Conflict",
    "Delete",
    "Document",
    "Emit",
    "Enqueue",
    "Event",
    "Expect",
    "Job",
    "LeaseLost",
    "NewerFormat",
    "Operation",
    "Place",
    "Prefetched",
    "Put",
    "Readable",
    "Record",
    "Revision",
    "Store",
    "StoreError",
    "Unavailable",
    "Wipe",
    "open_store",
]
