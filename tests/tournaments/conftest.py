import pytest

from tests.tournaments.hall import Hall

NAMES = "Alice", "Bob", "Carol", "Dave", "Erin"


@pytest.fixture
def names():
    return NAMES[:4]


@pytest.fixture
def hall(telegram, app, names):
    return Hall(telegram, app.club.tournaments, names)
