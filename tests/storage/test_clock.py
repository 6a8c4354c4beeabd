from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from storage.clock import ForwardClock


def readings(walls):
    clock = ForwardClock(iter(walls).__next__)
    return [clock() for _ in walls]


@pytest.mark.parametrize(
    ("walls", "expected"),
    [
        ([5000, 5001, 9000], [5000, 5001, 9000]),
        ([5000, 1400, 1410, 1500], [5000, 5000, 5010, 5100]),
        ([5000, 1400, 1410, 5011, 5012], [5000, 5000, 5010, 5011, 5012]),
        ([5000, 1400, 4990, 4991], [5000, 5000, 5000, 5001]),
        ([5000, 1400, 5001, 1401, 5002], [5000, 5000, 5001, 5001, 5002]),
    ],
    ids=["left alone", "set back", "set right again", "set nearly right", "back and forth"],
)
def test_the_clock_goes_on_from_where_it_was(walls, expected):
    assert readings(walls) == expected


@given(st.lists(st.floats(-1e6, 1e6)))
def test_the_clock_never_goes_back_and_is_never_behind(steps):
    walls = list(accumulate(steps, initial=2e9))
    times = readings(walls)
    assert times == sorted(times)
    assert all(time >= wall for time, wall in zip(times, walls, strict=True))


def test_catching_up_only_moves_forward():
    clock = ForwardClock(iter([100, 101, 102, 103]).__next__)
    assert [clock.catch_up(50), clock.catch_up(900), clock.catch_up(800), clock()] == [
        *(100, 900, 901, 902)
    ]
