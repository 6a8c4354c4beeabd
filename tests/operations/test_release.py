import re
import tomllib

from storage.documents import FORMAT
from tests.running import ROOT


def test_the_changelog_begins_with_this_version_and_its_format():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    heading = re.search("(?m)^## .*", (ROOT / "CHANGELOG.md").read_text())[0]
    assert heading == f"## {version} (store format {FORMAT})"
