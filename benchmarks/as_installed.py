"""The seeded bot, with no more loaded than an operator's installation has.

python-telegram-bot and httpx import these packages wherever they find them, and only the tests'
tools bring them.
"""

import runpy
import sys

# The robot's processes load the main module again, and the real command's imports this.
import takhteh.cli  # noqa: F401

_ONLY_FOR_DEVELOPMENT = "cryptography", "rich"

if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(_ONLY_FOR_DEVELOPMENT))  # type: ignore[arg-type]
    runpy.run_module("tests.seeded", run_name="__main__")
