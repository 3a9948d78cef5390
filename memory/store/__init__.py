"""Records, jobs and events behind one interface."""

from memory.store.base import Store
from memory.store.errors import Conflict, LeaseLost, NewerFormat, StoreError, Unavailable
from memory.store.factory import open_store
from memory.store.operations import Add, Clear, Delete, Document, Emit, Enqueue, Expect, Operation, Put, Wipe
from memory.store.records import Event, Job, Record, Revision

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
    "Put",
    "Record",
    "Revision",
    "Store",
    "StoreError",
    "Unavailable",
    "Wipe",
    "open_store",
]
