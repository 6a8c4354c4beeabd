from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageDraw, ImageStat

from benchmarks.drawing import scenes
from engine.dice import Roll
from engine.example import Example
from engine.match import Cube
from engine.position import BAR, CHECKERS, OFF, START, Position, diagram
from engine.turn import legal_plays
from rendering import geometry as at
from rendering import palette
from rendering.picture import comparison, draw, encode, jpeg
from rendering.scene import Scene, scene_of_example

LIGHT, DARK = 0, 1
EACH_VIEW = pytest.mark.parametrize(("side", "bottom"), [(0, 0), (0, 1), (1, 0), (1, 1)])


def around(picture, spot, reach):
    x, y = spot
    return picture.crop((x - reach, y - reach, x + reach, y + reach))


def colour_at(picture, spot, reach=27):
    """LIGHT or DARK for a checker, die or cube of that colour; None for wood and felt."""
    # Only the rim is looked at, since the middle may carry a count.
    rim = Image.new("1", (2 * reach, 2 * reach))
    ImageDraw.Draw(rim).circle((reach, reach), reach, outline=1, width=6)
    red, green, blue = ImageStat.Stat(around(picture, spot, reach), rim).median
    if blue > 175:
        return LIGHT
    return DARK if max(red, green, blue) < 60 and abs(red - blue) < 12 else None


def shows(picture, colour, spot, reach):
    colours = around(picture, spot, reach).getcolors(4 * reach * reach)
    return colour in {found for _, found in colours}


def changes(scene, **change):
    return ImageChops.difference(draw(scene), draw(replace(scene, **change)))


def differs(difference, spot, reach=20):
    return around(difference, spot, reach).getbbox() is not None


def played(position, roll, play):
    return scene_of_example(Example(position, roll, play))


def scattered(chance: Random) -> Position:
    """Any board at all, with taller stacks and fuller bars than games produce."""
    points = chance.sample(range(1, BAR), 24)
    sides = []
    for own in points[:12], points[12:]:
        places = chance.sample([*own, BAR, OFF], chance.randint(1, 10))
        checkers = chance.choices(places, k=CHECKERS)
        sides.append({place: checkers.count(place) for place in places if place != OFF})
    return diagram(*sides)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(0, 2**32), st.integers(0, 1), st.integers(0, 1))
def test_every_checker_is_where_the_position_says(seed, side, bottom):
    position = scattered(Random(seed))
    picture = draw(Scene(position, side, bottom))
    for point in range(1, BAR):
        own, opposing = position.mover[point], position.opposing(point)
        for below in range(at.STACK):
            expected = side if below < own else 1 - side if below < opposing else None
            assert colour_at(picture, at.checker_spot(point, side == bottom, below)) == expected
    for owner, counts in (side, position.mover), (1 - side, position.opponent):
        spot = at.checker_spot(BAR, owner == bottom, 0)
        assert colour_at(picture, spot) == (owner if counts[BAR] else None)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(0, 2**32), st.integers(0, 1), st.integers(0, 1))
def test_any_play_can_be_joined_from_tiles_exactly_and_within_the_size_limit(seed, side, bottom):
    chance = Random(seed)
    position, roll = scattered(chance), Roll(chance.randint(1, 6), chance.randint(1, 6))
    steps, after = chance.choice(legal_plays(position, roll) or [((), position)])
    scene = Scene(after, side, bottom, roll, roll.dice, steps, side, Cube(4096, side), False)
    marks = tuple(chance.sample(range(BAR + 1), chance.randrange(3)))
    scene = replace(scene, score=(24, 120), length=25, marks=marks, doubling=chance.random() < 0.2)
    assert jpeg(scene) == encode(draw(scene))
    assert len(jpeg(scene)) < 110_000


@EACH_VIEW
def test_the_bottom_side_has_its_home_at_the_bottom_right(side, bottom):
    picture = draw(Scene(diagram({1: 1}, {24: 1}), side, bottom))
    assert colour_at(picture, (855, 765)) == bottom
    assert colour_at(picture, (855, 99)) == 1 - bottom


def test_points_are_numbered_for_the_side_on_turn():
    own, other = draw(Scene(START, side=0)), draw(Scene(START, side=1))
    lower, upper = at.number_spot(1, near=True), at.number_spot(24, near=True)

    def ink(picture, spot):
        return sum(around(picture, spot, 24).convert("L").histogram()[200:])

    assert 2 * ink(own, lower) < ink(own, upper)
    assert ink(other, lower) > 2 * ink(other, upper)


@pytest.mark.parametrize("point", [6, BAR])
def test_a_tall_stack_tells_its_count(point):
    difference = changes(Scene(diagram({point: 7}, {})), position=diagram({point: 8}, {}))
    assert differs(difference, at.checker_spot(point, True, 7))


@EACH_VIEW
def test_a_checker_borne_off_changes_its_own_tray_and_pip_count(side, bottom):
    scene = Scene(diagram({6: 3}, {19: 3}), side, bottom)
    difference, near = changes(scene, position=diagram({6: 2}, {19: 3})), side == bottom
    assert differs(difference, at.checker_spot(OFF, near, 12), reach=4)
    for spot in at.tray_count_spot, at.pips_spot:
        assert differs(difference, spot(near))
        assert not differs(difference, spot(not near))


@EACH_VIEW
def test_dice_have_the_colour_of_the_side_on_turn(side, bottom):
    picture = draw(Scene(START, side, bottom, Roll(2, 4), unused=(4, 2)))
    assert [colour_at(picture, spot) for spot in at.die_spots(side == bottom, 2)] == [side] * 2


@pytest.mark.parametrize("side", [LIGHT, DARK])
@pytest.mark.parametrize(
    ("roll", "unused", "bright"),
    [
        (Roll(3, 5), (3,), [False, True]),
        (Roll(3, 5), (5,), [True, False]),
        (Roll(4, 4), (4, 4, 4, 4), [True] * 4),
        (Roll(4, 4), (4,), [False, False, False, True]),
    ],
)
def test_used_dice_are_dimmed(side, roll, unused, bright):
    picture = draw(Scene(START, side, side, roll, unused)).convert("L")
    ranges = [around(picture, spot, 26).getextrema() for spot in at.die_spots(True, len(bright))]
    assert [high - low > 150 for low, high in ranges] == bright


@pytest.mark.parametrize("bottom", [0, 1])
@pytest.mark.parametrize("owner", [LIGHT, DARK])
def test_an_owned_cube_lies_on_its_owners_side(owner, bottom):
    scene = Scene(START, bottom=bottom)
    difference = changes(scene, cube=Cube(2, owner))
    assert differs(difference, at.cube_spot(owner == bottom))
    assert not differs(difference, at.cube_spot(owner != bottom))
    assert not differs(difference, at.cube_spot(None))


def test_an_offered_cube_leaves_the_side_and_lies_before_the_opponent():
    difference = changes(Scene(START, cube=Cube()), doubling=True)
    assert differs(difference, at.cube_spot(None))
    assert differs(difference, at.throwing_spot(near=False))


@EACH_VIEW
def test_each_side_has_its_own_score(side, bottom):
    difference = changes(Scene(START, side, bottom, score=(2, 3), length=7), score=(2, 4))
    assert differs(difference, at.score_spot(near=bottom == DARK))
    assert not differs(difference, at.score_spot(near=bottom == LIGHT))


@pytest.mark.parametrize("bottom", [0, 1])
@pytest.mark.parametrize(
    ("mover", "play", "source", "target"),
    [({13: 1}, "13/2", 13, 2), ({BAR: 1}, "bar/14", BAR, 14), ({11: 1}, "11/off", 11, OFF)],
)
def test_an_arrow_joins_the_two_ends_of_a_route(mover, play, source, target, bottom):
    scene = replace(played(diagram(mover, {24: 2}), Roll(6, 5), play), bottom=bottom)
    picture = draw(scene)
    for point, below in (source, 0), (target, CHECKERS - 1 if target == OFF else 0):
        assert shows(picture, palette.ARROW, at.checker_spot(point, bottom == 0, below), 30)


def test_checkers_that_travel_together_share_one_arrow():
    picture = draw(played(diagram({13: 2}, {24: 2}), Roll(5, 5), "13/3(2)"))
    assert shows(picture, palette.ARROW, at.checker_spot(3, True, 1), 20)
    assert not shows(picture, palette.ARROW, at.checker_spot(3, True, 0), 20)


def test_the_last_play_is_drawn_from_the_side_that_made_it():
    scene = played(START, Roll(6, 5), "24/13")
    picture = draw(replace(scene, position=scene.position.flipped(), side=1))
    assert shows(picture, palette.ARROW, at.checker_spot(24, True, 1), 30)
    assert not shows(picture, palette.ARROW, at.checker_spot(24, False, 1), 30)


@pytest.mark.parametrize(("play", "hit"), [("24/18*/13", True), ("24/19/13", False)])
def test_a_hit_on_the_way_is_marked(play, hit):
    picture = draw(played(diagram({24: 1}, {18: 1}), Roll(6, 5), play))
    assert shows(picture, palette.HIT, at.checker_spot(18, True, 0), 42) == hit


@EACH_VIEW
@pytest.mark.parametrize("mark", [1, 5, 6, 24, BAR, OFF])
def test_a_mark_is_lit_and_leaves_the_checkers_in_view(mark, side, bottom):
    scene, near = Scene(START, side, bottom), side == bottom
    picture, spot = draw(replace(scene, marks=(mark,))), at.checker_spot(mark, near, 0)
    assert shows(picture, palette.MARK, spot, 44)
    assert not differs(changes(scene, marks=(mark,)), at.checker_spot(13, near, 0))
    if mark in (1, 6, 24):
        assert colour_at(picture, spot) == (1 - side if mark == 1 else side)


def test_boards_of_real_games_fit_telegram_and_differ_in_size():
    pictures = [jpeg(scene) for scene in islice(scenes(1), 60)]
    assert max(map(len, pictures)) < 100_000
    assert len(set(map(len, pictures))) > 50
    opened = Image.open(BytesIO(pictures[0]))
    assert (opened.format, max(opened.size) <= 1280) == ("JPEG", True)


def test_the_boards_of_a_whole_game_are_small_and_true():
    boards = list(scenes(0))
    assert sum(len(jpeg(scene)) for scene in boards) / len(boards) <= 90_000
    error = ImageChops.difference(draw(boards[20]), Image.open(BytesIO(jpeg(boards[20]))))
    assert ImageStat.Stat(error.convert("L")).rms[0] < 9


def test_tiles_that_have_been_dropped_are_made_again(monkeypatch):
    monkeypatch.setattr("rendering.tiles._KEPT", 100)
    for scene in islice(scenes(2), 10):
        assert jpeg(scene) == encode(draw(scene))
        assert jpeg(scene, coarse=True) == encode(draw(scene), coarse=True)


def test_threads_draw_the_same_as_one_alone():
    boards = list(islice(scenes(3), 40))
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(jpeg, boards))
    assert together == [jpeg(scene) for scene in boards]


def test_a_comparison_frames_the_play_made_in_red_and_the_best_in_green():
    made, best = Scene(diagram({1: 1}, {})), Scene(diagram({}, {1: 1}))
    picture = comparison(made, best)
    assert max(picture.size) <= 1280
    (red, green, _), (other_red, other_green, _) = (picture.getpixel((40, y)) for y in (80, 1200))
    assert red > 2 * green
    assert other_green > 2 * other_red
    assert [colour_at(picture, (712, y), reach=18) for y in (556, 1196)] == [LIGHT, DARK]
