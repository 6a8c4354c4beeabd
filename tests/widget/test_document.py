"""The built document against Telegram's limits and its profile 1 (core.telegram.org/bots/widgets).

An app silently drops what is outside the profile. So the lists below allow only what has been
looked up there: look up whatever you add. `runtime.js` does the same for the script.
"""

import re
import subprocess
import zlib
from html.parser import HTMLParser

import pytest

from tests.programs import missing
from tests.running import ROOT
from widget.document import HTML

ALLOWED = {
    "element": "style script div nav button p svg g path use",
    "attribute": "id dir viewbox d href x fill stroke stroke-width stroke-dasharray "
    "stroke-dashoffset",
    "property": "background background-image border-radius box-shadow color content cursor "
    "display flex font font-style gap height left letter-spacing line-height margin opacity "
    "pointer-events position scale text-align top transition width z-index",
    "function": "min var radial-gradient repeating-linear-gradient",
    "keyword": "absolute auto center currentColor flex inset none normal pointer relative "
    "system-ui translate",
    "unit": "px em vw % deg s",
    "pseudo": "after empty disabled",
    "at-rule": "media(prefers-reduced-motion:reduce)",
}


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.used = set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.used |= {("element", tag), *(("attribute", name) for name, _ in attributes)}
        self.used |= {("link", to) for name, to in attributes if name == "href" and to[0] != "#"}


def outside_the_profile(html):
    used = Markup(html).used
    css = "".join(re.findall(r"<style>(.*?)</style>", html))
    used |= {("at-rule", rule) for rule in re.findall(r"@([^{;]+)", css)}
    for selector, block in re.findall(r"([^{}]+)\{([^{}]*)\}", css):
        used |= {("pseudo", name) for name in re.findall(r":([\w-]+)", selector)}
        for name, value in re.findall(r"([\w-]+):([^;]+)", block):
            value = re.sub(r"#\w+|--tg-[\w-]+", "", value)
            used.add(("property", name))
            used |= {("unit", unit) for unit in re.findall(r"\d([a-z%]+)", value)}
            for word, call in re.findall(r"\b([a-zA-Z][\w-]*)(\(?)", value):
                used.add(("function" if call else "keyword", word))
    return {name for kind, name in used if name not in ALLOWED.get(kind, "").split()}


def test_it_has_telegrams_sizes():
    assert len(HTML.encode()) <= 32768
    assert len(zlib.compress(HTML.encode(), 9)) <= 4096


def test_it_keeps_to_the_profile():
    assert outside_the_profile(HTML) == set()


@pytest.mark.parametrize(
    ("html", "outside"),
    [
        ("<svg><pattern/></svg>", "pattern"),
        ("<p tabindex=0>", "tabindex"),
        ("<use href='other.svg#a'>", "other.svg#a"),
        ("<style>p{height:9vh}</style>", "vh"),
        ("<style>p{text-shadow:0 0}</style>", "text-shadow"),
        ("<style>p{position:sticky}</style>", "sticky"),
        ("<style>p{color:oklch(0 0 0)}</style>", "oklch"),
        ("<style>p:has(i){top:0}</style>", "has"),
        ("<style>@media print{p{top:0}}</style>", "media print"),
    ],
)
def test_what_is_outside_the_profile_is_noticed(html, outside):
    assert outside_the_profile(html) == {outside}


def test_it_holds_no_words():
    assert re.sub(r"<(style|script)>.*?</\1>|<[^>]*>", "", HTML).strip() == ""


def test_it_is_built_from_the_source_as_that_is_now():
    if not (ROOT / "node_modules/html-minifier-terser").exists():
        missing("the widget's build tools are missing: npm ci")
    built = subprocess.check_output(["node", "widget/build.js"], cwd=ROOT, text=True)
    assert built == HTML, "npm run build"
