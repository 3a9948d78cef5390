"""Everything in a store as one file, for a backup or a move between back ends."""

from memory.transfer.backup import export_store, import_store
from memory.transfer.format import BadExport, Checked, check

__all__ = ["BadExport", "Checked", "check", "export_store", "import_store"]
