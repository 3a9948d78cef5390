"""The export's format: JSON lines. A header, one item a line, and last the digest of all before it."""

import base64
import codecs
import gzip
import hashlib
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import IO, Any

from memory.masking import STORED
from memory.store import Document, Record
from memory.store.backend import check_format
from memory.store.items import CommitKey, Item, Revised, StoredJob

KINDS: dict[str, type[Item]] = {"revision": Revised, "record": Record, "job": StoredJob, "key": CommitKey}
_NAMES = {kind: name for name, kind in KINDS.items()}
_LONGEST_LINE = 256 * 2**20
_LONGEST_HEADER = 4096


class BadExport(Exception):
    """The message says what is wrong with the file, on one line."""


@dataclass(frozen=True, slots=True)
class Checked:
    """An export that was read to its end and found whole."""

    file: IO[bytes]
    format: int
    digest: str

    def items(self) -> Iterator[Item]:
        return _Reading(self.file).items()


def check(file: IO[bytes]) -> Checked:
    """Raises `BadExport` or `NewerFormat`. The file must be seekable, and may be gzipped."""
    reading = _Reading(file)
    for _ in reading.items():
        pass
    return Checked(file, reading.format, reading.digest.hexdigest())


class Writing:
    def __init__(self, file: IO[bytes], version: int) -> None:
        self._file, self._digest = file, hashlib.sha256()
        self._line({"offhand_export": version, "made": datetime.now(UTC).isoformat(timespec="seconds")})

    def add(self, item: Item) -> None:
        values = {field.name: getattr(item, field.name) for field in fields(item)}
        if values.get("blob") is not None:
            values["blob"] = base64.b64encode(values["blob"]).decode()
        self._line({"type": _NAMES[type(item)], **values})

    def end(self) -> None:
        self._line({"sha256": self._digest.hexdigest()})

    def _line(self, document: Document) -> None:
        # Half a surrogate pair is not UTF-8, and its backslash escape happens to be JSON's too.
        text = STORED(json.dumps(document, ensure_ascii=False, separators=(",", ":")))
        line = text.encode("utf-8", "backslashreplace")
        self._digest.update(line)
        self._file.write(line + b"\n")


class _Reading:
    def __init__(self, file: IO[bytes]) -> None:
        file.seek(0)
        zipped = file.read(2) == b"\x1f\x8b"
        file.seek(0)
        self._file: Any = gzip.GzipFile(fileobj=file, mode="rb") if zipped else file
        self._number = 0
        self.format = 0
        self.digest = hashlib.sha256()

    def items(self) -> Iterator[Item]:
        try:
            self._header()
            while "sha256" not in (document := json.loads(line := self._line(_LONGEST_LINE))):
                self.digest.update(line)
                yield _item(document)
            if document["sha256"] != self.digest.hexdigest():
                raise BadExport("it is damaged or was edited: its checksum does not match")
            if self._file.read(_LONGEST_HEADER).strip():
                raise BadExport("there is more after its last line; are two exports joined?")
        except EOFError:
            raise BadExport("it is cut short") from None
        except (zlib.error, gzip.BadGzipFile):
            raise BadExport("its compression is damaged") from None
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise BadExport(f"it is damaged or cut short at line {self._number}") from None

    def _header(self) -> None:
        try:
            line = self._line(_LONGEST_HEADER).removeprefix(codecs.BOM_UTF8)
        except EOFError:
            raise BadExport("it is empty or cut short") from None
        if line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise BadExport("a shell's > has turned it into UTF-16; export again, naming the file")
        try:
            self.format = json.loads(line)["offhand_export"]
        except (ValueError, TypeError, KeyError):
            self.format = 0
        if type(self.format) is not int or self.format < 1:
            raise BadExport("it was not made by `offhand export`")
        check_format(self.format, "The export")
        self.digest.update(line)

    def _line(self, longest: int) -> bytes:
        self._number += 1
        line: bytes = self._file.readline(longest)
        if not line:
            raise EOFError
        return line.rstrip(b"\r\n")


def _item(document: Document) -> Item:
    kind = KINDS[document.pop("type")]
    if document.get("blob") is not None:
        document["blob"] = base64.b64decode(document["blob"], validate=True)
    return kind(**document)
