"""Bytes as text, in the encodings that people really save."""

import codecs
import re
import unicodedata
from contextlib import suppress

from memory.ingest.passage import Unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY = ["gb18030", "big5", "cp932", "cp949", "cp1251", "cp1250", "cp1252", "cp1253", "cp1255", "cp1256"]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_COLOURS = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_INVISIBLE = re.compile("[\ufeff\u200b\u00ad]")
# Western text has an accent or a curly quote here and there. Other scripts have them in runs.
_HIGH_RUN = re.compile(rb"[\x80-\xff]{3,}|(?:[\x81-\xfe][\x40-\xfe]){4,}")


def decode(data: bytes) -> str:
    text = _COLOURS.sub("", _decoded(data)).rstrip("\x1a\0")
    if len(_CONTROL.findall(text)) > 2 + len(text) / 100:
        raise Unreadable("it is not a text file")
    text = "\n".join(_INVISIBLE.sub("", _CONTROL.sub("", text)).replace("\r\r\n", "\n").splitlines())
    return unicodedata.normalize("NFC", text.replace("\u00a0", " "))


def _decoded(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if not encoding and data.rstrip(b"\0").count(0) > 2 + len(data) / 20:
        encoding = "utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        readable = data.decode("utf-8", "replace")
        if encoding or sum(letter > "\x7f" for letter in readable) > 4 * readable.count("\ufffd"):
            line = data[: error.start].count(b"\n") + 1
            raise Unreadable(f"line {line} is damaged or in another encoding. Save it as UTF-8") from error
    return _legacy(data)


def _legacy(data: bytes) -> str:
    high = sum(byte > 127 for byte in data)
    if sum(map(len, _HIGH_RUN.findall(data))) < high / 3:
        return _western(data)
    # Too short for statistics, a Chinese file still shows itself by using only the common characters.
    with suppress(UnicodeDecodeError):
        text = data.decode("gb2312")
        rare = sum(letter.encode("gb2312")[0] > 0xD7 for letter in text)
        if rare < high / 20 and re.search("[的是了在不们有，。？]", text):
            return data.decode("gb18030")
    from charset_normalizer import from_bytes

    if (best := from_bytes(data, cp_isolation=_LEGACY).best()) is None:
        raise Unreadable("it is not a text file, or its encoding is a rare one. Save it as UTF-8")
    return str(best)


def _western(data: bytes) -> str:
    """Windows' encoding, unless another reads better, as an old Mac's or a Central European one may."""
    readings = []
    for encoding in ("cp1252", "mac_roman", "cp1250", "cp850"):
        with suppress(UnicodeDecodeError):
            readings.append(data.decode(encoding))
    return min(readings, key=_oddities)


def _oddities(text: str) -> int:
    inside_a_word = r"(?<=[a-z])[À-ÞŽŠŒŸ]|(?<=[^\W\d])[^\w\s\x00-\x7f’–—…](?=[^\W\d])|[³¹ˆ˜ƒ‚¤¦¨¯¸Ÿπ∫ª─-▓]"
    return len(re.findall(inside_a_word, text))
