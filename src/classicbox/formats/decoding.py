"""A file's bytes as text. Game files do not say how they are encoded."""

import codecs
import re
from itertools import islice

from classicbox.engine import refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PACKED = (b"PK\x03\x04", b"\x1f\x8b", b"BZh", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf", b"Rar!")
_SAMPLE_LINES = 2000

# General detectors need running prose, and these files often hold only a few names.
# Each clue is a spelling that is usual in its code page and nonsense in the other two.
_CLUES = {
    "cp1252": re.compile("(?i)[àùûïãõå]|ñ[aeiou]|œ[iu]|ê[tmlv]|è[a-z]e|æ[rn]|[a-z]é|é[a-z]"),
    "cp1250": re.compile(
        "(?i)[a-zó][łążź]|[łżź][a-zóąę]|ń(?![aeiou])|ś(?![iu])|ć(?:\\b|[wmik])|ę[bcdgkpsśz]|ó[wj]"
        "|[čřě][ií]?[kc]|ič\\b|\\bč[aeií]|ř[áí]"
    ),
    "cp1251": re.compile(r"(?i)\b[а-яёіїєґ]{2,}\b"),
}


def decode(data: bytes) -> str:
    """With every line ending in a line feed, and no byte-order mark."""
    if data.startswith(_PACKED):
        raise refusal("file-packed")
    wide = _wide_encoding(data)
    text = data.decode(wide, "replace") if wide else _narrow(data)
    # Joined files have a mark at each seam, and old ones end in padding or in Ctrl-Z.
    text = text.replace("\ufeff", "").replace("\x1a", "").rstrip("\0")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:200]
    for offset, encoding in enumerate(("utf-16-be", "utf-16-le")):
        if start[offset::2].count(0) > len(start) // 4:
            return encoding
    return None


def _narrow(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        lines = data.splitlines(keepends=True)
    # A collection may be joined from files in UTF-8 and files in a code page.
    sample = b"".join(islice((line for line in lines if not _is_utf8(line)), _SAMPLE_LINES))
    page = max(_CLUES, key=lambda page: _evidence(page, sample))
    return "".join(line.decode("utf-8" if _is_utf8(line) else page, "replace") for line in lines)


def _evidence(page: str, sample: bytes) -> int:
    """How many letters the clues account for."""
    return sum(map(len, _CLUES[page].findall(sample.decode(page, "replace"))))


def _is_utf8(line: bytes) -> bool:
    return line.isascii() or line.decode(errors="ignore").encode() == line
