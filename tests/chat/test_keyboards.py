"""The board's keyboard on a small phone."""

import pytest
from msgspec.structs import replace

from bot.buttons import move_of
from bot.labels import fit
from bot.views.board import board
from bot.views.keyboards import ROWS
from engine.match import Match, Moving
from engine.matfile import read_match
from engine.record import Doubled, Game, Played, Took
from engine.rules import RULE_SETS
from service.tables.screen import Screen
from service.tables.table import Challenge, Seat
from service.tables.terms import Terms
from texts.catalogue import LANGUAGES, words

SEATS = Seat("1", "A", ""), Seat("2", "B", "")
TABLE = Challenge(id="0" * 20, way="link", terms=Terms(), secret="", created=0, seats=SEATS)


def real_turns(files):
    for game in (game for file in files for game in read_match(file.read_bytes()).games):
        for entry, position in game.replay():
            if isinstance(entry, Played) and entry.steps:
                phase = Moving(entry.roll)
                yield Match(RULE_SETS["simple"], 1, phase, side=entry.side, position=position)


@pytest.mark.parametrize("language", LANGUAGES)
def test_real_turns_have_a_whole_label_for_every_move(reference, language):
    fits = []
    for match in real_turns(sorted(reference.glob("matches/*.mat"))[::6]):
        table = TABLE.begun(replace(match, games=(Game(), Game(entries=(Doubled(0), Took(1))))))
        screen = Screen(SEATS[match.side].person)
        rows = board(words(language), table, screen, None, has_widgets=True).rows
        keys = {key.data: key.label for row in rows for key in row if key.data.startswith("m:")}
        assert len(set(keys.values())) == len(match.moves)
        assert all(fit([key.label for key in row]) for row in rows)
        for label, steps in (
            (keys[data], match.moves[move_of(data.split(":")[3])]) for data in keys
        ):
            assert ("💥" in label) == any(step.hit for step in steps)
        fits.append(len(rows) <= ROWS)
    assert sum(fits) >= 0.92 * len(fits)
