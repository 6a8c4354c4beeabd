import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.position import BAR, OFF
from engine.turn import legal_plays
from texts.catalogue import LANGUAGES, words
from texts.lesson import CODE_PATTERN, EXERCISES, FIRST, moment

EN = words("en")


def tapped(code, *labels):
    for label in labels:
        code = dict(choice for row in moment(EN, code).rows for choice in row)[label]
    return moment(EN, code)


def every_moment(say):
    """What any run of taps leads to, with the moment before the last tap."""
    waiting = [(FIRST, None)]
    seen = {FIRST}
    for code, before in waiting:
        yield code, (now := moment(say, code)), before
        codes = {choice.code for row in now.rows for choice in row} - seen
        waiting += [(following, now) for following in sorted(codes)]
        seen |= codes


def test_a_newcomer_who_follows_the_instructions_wins_and_is_invited_to_the_robot():
    taps = "13→7", "8→7", "Next turn", "24→18", "18→13", "Next turn", "13→5 💥", "Next turn"
    end = tapped(FIRST, *taps, "bar→21", "13→7", "Next turn", "5→off", "3→off")
    assert (end.stage.position.mover[OFF], end.rows, end.objection) == (15, [], None)
    assert "robot" in end.text


def test_a_right_tap_is_praised():
    assert "Good!</b> Now play the 1." in tapped(FIRST, "13→7").text
    hit = tapped("2", "13→5 💥")
    assert "A hit!" in hit.text
    assert hit.stage.position.opponent[BAR] == 1


@pytest.mark.parametrize(
    ("code", "label", "reason"),
    [
        ("0", "24→18", "legal too"),
        ("1", "24→19", "Point 19 is closed"),
        ("3", "bar→19", "Point 19 is closed"),
        ("3", "13→7", "must enter before"),
        ("4", "5→2", "legal too"),
    ],
)
def test_a_wrong_tap_is_given_its_reason(code, label, reason):
    assert reason in tapped(code, label).objection


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tap_leads_on_or_changes_nothing_and_all_fits_its_place(language):
    say, endings = words(language), 0
    for code, now, before in every_moment(say):
        assert len(code) <= 32
        assert len(now.title + now.text) < 600
        if now.objection:
            assert len(now.objection) <= 200
            assert (now.text, now.stage, now.rows) == (before.text, before.stage, before.rows)
        elif now.stage.dice:
            assert any(not moment(say, c.code).objection for row in now.rows for c in row)
        else:
            example = EXERCISES[int(code[0])].example
            plays = legal_plays(example.position, example.roll)
            assert now.stage.position in {play.position for play in plays}
            assert not example.play or now.stage.position == example.shown
            endings += not now.rows
    assert endings == 2


@settings(derandomize=True, deadline=None)
@given(st.from_regex(re.compile(CODE_PATTERN), fullmatch=True))
def test_any_code_of_the_right_form_shows_an_exercise(code):
    assert moment(EN, code).title.startswith(f"Turn {int(code[0]) + 1} of 5")


@pytest.mark.parametrize("code", ["", "5", "0-13", "0-13.7\n", "۰"])
def test_any_other_code_is_refused(code):
    with pytest.raises(ValueError, match="no place in the lesson"):
        moment(EN, code)
