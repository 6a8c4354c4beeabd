"""The robot, the coach and the review. bgsage is loaded only when a position is first judged."""

import subprocess
import sys
from functools import cache
from importlib.util import find_spec

_TRIAL = "import sys; sys.path[:] = sys.argv[1:]; import bgbot_cpp"


class Unavailable(RuntimeError):
    """bgsage is not installed, or does not load on this machine."""


def available() -> bool:
    """Whether bgsage is installed and runs here. Loading it can still raise `Unavailable`."""
    return find_spec("bgsage") is not None and not crashes()


@cache
def crashes() -> bool:
    """Whether importing bgsage's compiled module kills a process. It is tried in another one."""
    trial = subprocess.run([sys.executable, "-S", "-c", _TRIAL, *sys.path], capture_output=True)
    # With 1 it raised an exception, which this process can catch and report for itself.
    return trial.returncode not in (0, 1)
