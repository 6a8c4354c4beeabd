import pytest

from sandbox import BaleSandbox
from tests.running import connected


@pytest.fixture
def bale(clock):
    bale = BaleSandbox(clock=clock)
    yield bale
    assert not bale.violations


@pytest.fixture
def bale_settings():
    return {}


@pytest.fixture
async def more_settings(bale, bale_settings):
    """Every bot here is on both messengers."""
    async with bale.serve() as url:
        yield connected(bale, url) | bale_settings


@pytest.fixture
def alice(telegram, app):
    return telegram.person("Alice", username="same", number=7, started=True)


@pytest.fixture
def nima(bale, app):
    """He has Alice's number and username."""
    return bale.person("Nima", username="same", number=7, started=True)


@pytest.fixture
def leila(bale, app):
    return bale.person("Leila", started=True)
