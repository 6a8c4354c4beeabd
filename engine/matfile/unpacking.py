"""Unpacks a compressed stream, within a limit."""

import zlib

from engine.matfile.problems import NO_LINE, MatchFileError, Problem, cut_off

MAX_UNPACKED = 16 * 1024 * 1024
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def unpacked(data: bytes) -> bytes:
    """The first compressed stream in `data`."""
    stream = zlib.decompressobj(_ZLIB_OR_GZIP)
    content = stream.decompress(data, MAX_UNPACKED + 1)
    if len(content) > MAX_UNPACKED:
        detail = f"it unpacks to more than {MAX_UNPACKED >> 20} MB"
        raise MatchFileError(NO_LINE, Problem.TOO_COSTLY, detail)
    if not stream.eof:
        raise cut_off(NO_LINE, "before its end")
    return content
