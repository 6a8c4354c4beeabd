"""The board's keyboard on a small phone."""

from bot.views.board import board
from bot.views.keyboards import ROWS
from engine.match import Match, Moving
from engine.matfile import read_match
from engine.record import Played
from engine.rules import RULE_SETS
from service.tables.screen import Screen
from service.tables.table import Challenge, Seat
from service.tables.terms import Terms
from texts.catalogue import words

SEATS = Seat("1", "A", ""), Seat("2", "B", "")
TABLE = Challenge(id="0" * 20, way="link", terms=Terms(), secret="", created=0, seats=SEATS)


def real_turns(files):
    for game in (game for file in files for game in read_match(file.read_bytes()).games):
        for entry, position in game.replay():
            if isinstance(entry, Played) and entry.steps:
                phase = Moving(entry.roll)
                yield Match(RULE_SETS["simple"], 1, phase, side=entry.side, position=position)


def test_real_turns_fit_with_a_button_of_its_own_for_every_move(reference):
    fits = []
    for match in real_turns(sorted(reference.glob("matches/*.mat"))[::3]):
        table = TABLE.begun(match)
        rows = board(words("en"), table, Screen("1"), None, has_widgets=True).rows
        labels = {key.label for row in rows for key in row if key.data.startswith("m:")}
        assert len(labels) == len(match.moves)
        fits.append(len(rows) <= ROWS)
    assert sum(fits) >= 0.95 * len(fits)
