import pytest

from service.tables.tables import Tables
from takhteh.settings import read_settings
from takhteh.stores import BOT, store_of


@pytest.fixture
async def tables(settings):
    """A look from outside into the store of the bot's processes."""
    async with store_of(read_settings(settings), BOT) as store:
        yield Tables(store)
