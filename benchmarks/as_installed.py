"""The seeded bot, with no more loaded than an operator's installation has.

python-telegram-bot and httpx import these packages wherever they find them, and only the tests'
tools bring them.
"""

import runpy
import sys

# Each of the robot's processes imports the main module again. The installed `takhteh` script
# imports this, so it must count towards their memory here too.
import takhteh.cli  # noqa: F401

_ONLY_FOR_DEVELOPMENT = "cryptography", "rich"

if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(_ONLY_FOR_DEVELOPMENT))  # type: ignore[arg-type]
    runpy.run_module("tests.seeded", run_name="__main__")
