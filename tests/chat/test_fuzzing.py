"""Seeded nonsense, as button data and as commands: always an answer, never a crash or a change."""

import asyncio
import random

from hypothesis import given
from hypothesis import strategies as st

from bot.handlers.play.typed_terms import UnclearTermsError, read_terms
from bot.incoming.routes import BUTTONS, COMMANDS
from engine.rules import MAX_LENGTH
from service.limits import TURN_TIMES
from service.tables.terms import Terms
from tests.chat.talk import ask

SCRAPS = [
    *("", "0", "1", "2", "-1", "25", "26", "120", "9" * 30, "۱۳", "²", "1e9", "13.9", "25.0.3"),
    *("on", "fa", "card", "undo", "match", "iranian", "blot", "tips", "robot", "contents"),
    *("<b>", "&", "\n", "\0", "\u202e", "😀", "%s", "{ $name }", "@", "@a", "/", ":", "XGID="),
]


async def test_any_button_data_gets_a_toast(game, stored, bob, carol):
    chance, codes = random.Random(1), [button("").data for button in BUTTONS]
    fields = [*SCRAPS, *[game.id] * 20, *[str(game.match.question)] * 5, "0" * 20]
    taps = [
        chance.choice([bob, carol]).press(
            game.board,
            ":".join([chance.choice(codes), *chance.choices(fields, k=chance.randrange(5))]),
        )
        for _ in range(8 * len(codes))
    ]
    toasts = await asyncio.wait_for(asyncio.gather(*taps), 60)
    assert len(set(toasts)) > 5
    assert await stored(game) == game.match


async def test_any_words_after_any_command_get_an_answer(app, telegram):
    chance = random.Random(1)

    async def try_out(command):
        person = telegram.person("Fuzz", chance.choice(["en", "fa"]))
        words = " ".join(chance.choices(SCRAPS, k=chance.randrange(1, 4)))
        return await ask(person, person.private, f"{command} {words}".strip() or "?")

    commands = [f"/{name}" for name in COMMANDS] + [""] * 3
    answers = await asyncio.gather(*map(try_out, commands * 3))
    assert not [answer for answer in answers if "that did not work" in answer.text]


@given(st.lists(st.sampled_from(SCRAPS) | st.text(max_size=8), max_size=5), st.booleans())
def test_typed_terms_are_playable_or_refused(words, robot):
    try:
        terms = read_terms(" ".join(words), Terms(), robot=robot).terms
    except UnclearTermsError as unclear:
        message = unclear.message
        assert message.startswith("unclear-")
    else:
        assert 1 <= terms.length <= MAX_LENGTH
        assert terms.turn_seconds in TURN_TIMES
