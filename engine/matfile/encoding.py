"""A file's bytes as text, however it was saved."""

import math

from charset_normalizer import from_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1256"]


def decode(data: bytes) -> str:
    # People decorate their names, which the library would take for a sign of a wrong encoding.
    return str(from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best() or "")
