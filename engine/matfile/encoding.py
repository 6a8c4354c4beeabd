"""A file's bytes as text, however it was saved."""

import math

from charset_normalizer import from_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1256"]


def decode(data: bytes) -> str:
    # People decorate their names, which the library takes for a sign of the wrong encoding. So it
    # rules out no reading, and its order of them counts only after a clean one in UTF-8.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    return str(min(readings, key=lambda r: r.encoding != "utf_8" or "\0" in str(r), default=""))
