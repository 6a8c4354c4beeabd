import json
import re
from pathlib import Path

import pytest

from texts.catalogue import LANGUAGES
from web.page.phrases import page_words

STATIC = Path(__file__).parents[2] / "web/static"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_label_that_the_page_names_is_sent_to_it(language):
    source = "".join(file.read_text() for file in STATIC.rglob("*.js"))
    named = set(re.findall(r'"((?:web|button|reactions)-[\w-]+)"', source))
    assert "web-play-robot" in named
    assert named - json.loads(page_words(language))["labels"].keys() == set()
