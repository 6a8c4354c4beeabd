"""Every message exists in both languages, with the same blanks, and code asks for no other."""

import re
from collections import defaultdict

import pytest
from fluent.syntax import ast, parse

from engine.matfile.problems import Problem
from engine.refusals import Flaw, Reason
from engine.remarks import Remark
from service.refusals import Denial
from tests.running import ROOT
from texts.catalogue import words


def messages(language):
    """The variables of each message."""
    found = {}
    for file in (ROOT / "texts" / language).glob("*.ftl"):
        source = file.read_text()
        for entry in parse(source).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found
                text = source[entry.span.start : entry.span.end]
                found[entry.id.name] = set(re.findall(r"\$(\w+)", text))
    return found


def test_both_languages_have_the_same_messages():
    assert messages("fa") == messages("en")


def test_every_message_that_code_names_exists():
    named = {
        name
        for package in ("bot", "web", "service", "texts")
        for file in (ROOT / package).rglob("*.py")
        for name in re.findall(r'\bsay(?:\.html)?\(\s*"([\w-]+)"', file.read_text())
    }
    assert len(named) > 100
    assert named - messages("en").keys() == set()


@pytest.mark.parametrize(
    ("prefix", "kinds"),
    [
        ("refused", Reason),
        ("refused", Denial),
        ("remark", Remark),
        ("file", Problem),
        ("analyse", Flaw),
    ],
)
def test_every_refusal_and_remark_has_its_words(prefix, kinds):
    assert {f"{prefix}-{kind}" for kind in kinds} - messages("en").keys() == set()


def test_persian_is_written_with_persian_letters():
    for file in (ROOT / "texts/fa").glob("*.ftl"):
        assert not re.findall("[يك]", file.read_text()), file.name


def test_buttons_that_differ_in_english_differ_in_persian():
    meanings = defaultdict(set)
    for name, variables in messages("en").items():
        if name.startswith("button-"):
            blanks = dict.fromkeys(variables, 1)
            meanings[words("fa")(name, **blanks)].add(words("en")(name, **blanks))
    assert {persian: english for persian, english in meanings.items() if len(english) > 1} == {}


def test_no_code_outside_the_texts_asks_which_language_it_has():
    sources = [
        file
        for package in ("bot", "web", "widget", "service", "rendering")
        for pattern in ("*.py", "*.js", "*.ts")
        for file in (ROOT / package).rglob(pattern)
    ]
    assert len(sources) > 100
    assert not [file for file in sources if re.search('"(fa|en)"', file.read_text("utf-8"))]
