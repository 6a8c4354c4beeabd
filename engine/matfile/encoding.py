"""A file's bytes as text, however it was saved."""

from charset_normalizer import from_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1256"]


def decode(data: bytes) -> str:
    """Empty if the bytes are no text."""
    # People decorate their names, which the library takes for a sign of the wrong encoding. So it
    # may rule out little, and UTF-8 wins where it is among the readings, which come best first.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1)
    return str(min(readings, key=lambda reading: reading.encoding != "utf_8", default=""))
