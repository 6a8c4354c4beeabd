"""Unpacks a compressed stream or an archive, within limits."""

import io
import zipfile
import zlib
from pathlib import PurePosixPath

from engine.matfile.limits import MAX_BYTES, check_matches
from engine.matfile.problems import NO_LINE, MatchFileError, Problem, cut_off, damaged

MAX_UNPACKED = 16 * 1024 * 1024
_MATCH_FILES = ".mat", ".txt", ".xg", ".bgf", ".sgf", ".match"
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


def files_in(archive: bytes) -> dict[str, bytes]:
    """The match files of a .zip, by name."""
    try:
        with zipfile.ZipFile(io.BytesIO(archive)) as opened:
            # macOS adds a hidden twin of every file.
            wanted = [
                file
                for file in opened.infolist()
                if (path := PurePosixPath(file.filename)).suffix.lower() in _MATCH_FILES
                and not path.name.startswith(".")
            ]
            check_matches(len(wanted))
            sizes = [file.file_size for file in wanted]
            is_deflated = all(file.compress_type <= zipfile.ZIP_DEFLATED for file in wanted)
            if max(sizes, default=0) > MAX_BYTES or sum(sizes) > MAX_UNPACKED or not is_deflated:
                raise MatchFileError(NO_LINE, Problem.TOO_COSTLY, "it unpacks to too much")
            # Asking for the stated size bounds a file that lies about it.
            return {file.filename: opened.open(file).read(file.file_size) for file in wanted}
    except MatchFileError:
        raise
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError):
        raise damaged("the archive cannot be opened, or has a password") from None
