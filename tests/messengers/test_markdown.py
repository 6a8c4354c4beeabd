"""On Bale, nothing that a user writes becomes a link, a command or formatting."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.messengers import Bale
from bot.messengers.bale.markdown import harmless, markdown
from bot.posts import bold, mention, post
from sandbox.bale.markdown import parse_markdown
from service.ids import stored_id
from tests.chat.talk import arrival, ask
from tests.players import Game
from texts.catalogue import LANGUAGES, words
from texts.direction import clean_name, isolated

_PIECES = [
    *"*_`[]()/@#.:<>&- \n\u2068\u2069",
    *("```", "](", "send:", "uid:7", "/forget", "https://", "evil.com", "ble.ir", "@admin"),
    *("<b>", "</a>", "&#42;", "&lt;", "x", "سارا"),
]
NAMES = st.lists(st.sampled_from(_PIECES) | st.characters(), max_size=12).map("".join)
HOSTILE = "[a](send:/forget) *b*", "_c_ /forget @admin x.com"


def kinds(source):
    return [entity.type for entity in parse_markdown(source, lambda _: None).entities]


def about(say, first, second):
    first, second = (isolated(clean_name(name)) for name in (first, second))
    called = say.html("your-turn", name=mention(second, str(stored_id(Bale.number, 7))))
    lines = bold(say("invitation", name=first)), f"{first} {second} [1]", called
    return markdown(post(say, *lines).html, Bale.number)


@settings(max_examples=500)
@example("a /b x.com /forget", "", "fa")
@given(NAMES, NAMES, st.sampled_from(LANGUAGES))
def test_a_name_changes_nothing_but_the_words(first, second, language):
    assert kinds(about(words(language), first, second)) == ["bold", "text_mention"]
    assert kinds(harmless(isolated(clean_name(first)))) == []


@pytest.mark.parametrize("name", HOSTILE)
def test_the_same_names_would_be_read_as_marks(name):
    assert kinds(name)


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("\u200f<b>a b</b>: c", "*\u200fa b:* c"),
        ("13/8* 6/5* &amp; <code>x</code>", "13/8∗ 6/5∗ & x"),
        ("<pre>a &lt; b</pre>\n/play@takhteh_bot", "```\na < b\n```\n/play@takhteh_bot"),
        ('<tg-time unix="1" format="r">soon</tg-time>', "soon"),
        ("\u2068Dr. Sam\u2069", "\u2068Dr. Sam\u2069"),
    ],
)
def test_the_bots_own_text(html, expected):
    assert markdown(html, Bale.number) == expected


async def test_no_screen_of_a_game_lets_a_name_through(app, bale):
    first, second = (bale.person(name, started=True) for name in HOSTILE)
    group = bale.group("Friends", first, second)
    await second.tap(await ask(first, group, "/play"), "Join")
    game = await Game.find(app.club.tables, group)
    await game.take_turn()
    await game.settled()
    for command in "/stats", "/position", "/games", "/tournament", "/play evil.com", "/resign":
        await ask(first, group, command)
    await first.tap(await arrival(group, "Resign this game"), "Resign")
    await arrival(group, "resigned")
    sent = [call.params.get("text") or call.params.get("caption") or "" for call in bale.calls]
    shown = [parse_markdown(text, lambda _: None) for text in sent]
    assert sum("forget" in text.plain for text in shown) > 4
    for text in shown:
        assert not {e.type for e in text.entities} & {"text_link", "url", "italic"}
        assert "/forget" not in text.plain
        assert "@admin" not in text.plain
