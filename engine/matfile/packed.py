"""The compressed formats, read in a process of their own, since their library sets no bounds."""

import os
import pickle
import subprocess
import sys
from contextlib import suppress

from engine.matfile.limits import too_deep
from engine.matfile.problems import NO_LINE, MatchFileError, Problem, damaged
from engine.matfile.transcript import Transcript

MAX_MEMORY = 512 * 1024 * 1024
MAX_SECONDS = 3
"""Of the processor. A busy machine may take longer by the clock."""

_PATIENCE = 60
_XG = b"RGMH"
_BGF = b'"BGF"'


def recognises(data: bytes) -> bool:
    return data.startswith(_XG) or (data.startswith(b"{") and _BGF in data[:200])


def read(data: bytes) -> Transcript:
    # Not `multiprocessing`, which lets no worker of a pool have children.
    command = [sys.executable, "-P", "-c", f"from {__name__} import answer; answer()"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    try:
        child = subprocess.run(
            command, input=data, capture_output=True, env=environment, timeout=_PATIENCE
        )
    except subprocess.TimeoutExpired:
        raise _too_costly() from None
    if child.returncode < 0:
        raise _too_costly()
    if child.returncode:
        raise RuntimeError(f"the reader of match files failed: {child.stderr[-500:]!r}")
    outcome: Transcript | MatchFileError = pickle.loads(child.stdout)
    if isinstance(outcome, MatchFileError):
        raise outcome
    return outcome


def answer() -> None:
    """What the child does: reads a file from standard input, and writes what became of it."""
    # Imported here, so that the parent never loads the library.
    from engine.matfile import bgf, xg

    data = sys.stdin.buffer.read()
    _limit_this_process()
    # Made beforehand, since there may be no memory left for it.
    outcome: Transcript | MatchFileError = _too_costly()
    try:
        outcome = xg.read(data) if data.startswith(_XG) else bgf.read(data)
    except MatchFileError as error:
        outcome = error
    except MemoryError:
        pass
    except RecursionError:
        outcome = too_deep()
    except Exception:
        # The library checks little, so damage shows as an error of any kind.
        outcome = damaged("its records cannot be read")
    sys.stdout.buffer.write(pickle.dumps(outcome))


def _limit_this_process() -> None:
    if sys.platform == "win32":
        return
    import resource

    limits = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_CPU: MAX_SECONDS,
        resource.RLIMIT_AS: MAX_MEMORY,
    }
    for name, limit in limits.items():
        # The host's own limit may be lower already, and macOS has none on memory.
        with suppress(ValueError, OSError):
            resource.setrlimit(name, (limit, limit))


def _too_costly() -> MatchFileError:
    detail = f"it takes more than {MAX_SECONDS} seconds or {MAX_MEMORY >> 20} MB to read"
    return MatchFileError(NO_LINE, Problem.TOO_COSTLY, detail)
