"""Finds the settings' texts, in the environment and in `.env` however that was saved."""

import difflib
import io
import logging
import os
from collections.abc import Iterator
from pathlib import Path

from dotenv.parser import parse_stream

from engine.matfile.encoding import decode
from engine.notation import plain
from takhteh.settings import NAMES, SetupError

ENV_FILE = Path(".env")
_LARGEST = 100_000
_BACKSLASH = "\0"
"""Stands in for one while the file is parsed."""
_QUOTES = "\"'`“”‘’«»"

log = logging.getLogger(__name__)


def read_environment(file: Path) -> dict[str, str]:
    """The settings that have a value. The environment wins over the file, even if it is empty."""
    for slip in misspelt_names(file):
        log.warning("%s", slip)
    # A line that is pasted above the template's own empty one still counts.
    written = {name: text for name, text, _ in _read_file(file) if name in NAMES and text}
    found = written | {name: os.environ[name] for name in NAMES & os.environ.keys()}
    return {name: value for name, text in found.items() if (value := tidied(name, text))}


def misspelt_names(file: Path) -> Iterator[str]:
    for name, _, number in _read_file(file):
        if name not in NAMES and (meant := difflib.get_close_matches(name, NAMES, 1, 0.7)):
            yield f"Line {number} of {existing(file)} is ignored: did you mean {meant[0]}?"


def tidied(name: str, text: str) -> str:
    """Docker's `--env-file` and Windows' `set` leave quotes and spaces in a value."""
    # A folder's name or a contact may well hold a half-space or Persian digits.
    return (text if name in ("DATA_DIR", "SUPPORT") else plain(text)).strip().strip(_QUOTES).strip()


def existing(file: Path) -> Path | None:
    """Notepad adds .txt to whatever it saves, and Explorer hides that it has."""
    return next(filter(Path.is_file, (file, file.with_name(f"{file.name}.txt"))), None)


def _read_file(file: Path) -> Iterator[tuple[str, str, int]]:
    """Each name with its text and the number of its line."""
    if not (path := existing(file)):
        return
    try:
        with path.open("rb") as opened:
            data = opened.read(_LARGEST + 1)
    except OSError as error:
        raise SetupError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > _LARGEST:
        raise SetupError(f"{path} is larger than {_LARGEST // 1000} kB: is it the right file?")
    # No setting needs an escape, and a Windows folder's backslashes must stay as they are.
    for binding in parse_stream(io.StringIO(decode(data).replace("\\", _BACKSLASH), newline=None)):
        name, (text, number) = plain(binding.key or "").upper(), binding.original
        number += text[: len(text) - len(text.lstrip())].count("\n")
        if binding.error or (name and binding.value is None):
            # The line is not quoted, since it may hold the token.
            raise SetupError(f"line {number} of {path} must look like NAME=value")
        yield name, (binding.value or "").replace(_BACKSLASH, "\\"), number
