import pytest

from service.club import Club
from tests.widget.seats import Seats


@pytest.fixture
async def seats(store, pool):
    """Two people at a table where the first, with the light checkers, is to play an opening 3-1."""
    seats = Seats(Club(store, pool))
    await seats.start()
    await seats.arrange()
    return seats
