import re

import pytest

from tests.chat.talk import answer_to, ask
from tests.players import Game


@pytest.fixture
def alice(telegram, app):
    return telegram.person("Alice", username="alice", started=True)


@pytest.fixture
def bob(telegram):
    return telegram.person("Bob", username="Bob_b", started=True)


@pytest.fixture
def carol(telegram):
    return telegram.person("Carol", started=True)


@pytest.fixture
def sara(telegram, app):
    return telegram.person("سارا", language="fa", started=True)


@pytest.fixture
def group(telegram, alice, bob, carol):
    return telegram.group("Friends", alice, bob, carol)


@pytest.fixture
def start(app):
    """Starts a game in a group. The first player has the light checkers."""

    async def start(group, first, second, command="/play", **how):
        card = await ask(first, group, command, **how)
        await second.press(card, card.buttons[0].data)
        await group.telegram.until(lambda: card.deleted)
        return await Game.find(app.club.tables, group)

    return start


@pytest.fixture
def arrange(arrange):
    """The same for a game in a chat, whose players then see it."""

    async def arrange_game(game, *args, **changes):
        game.match = (await arrange(game.id, *args, **changes)).match
        return await game.settled()

    return arrange_game


@pytest.fixture
async def game(start, arrange, group, alice, bob):
    """Alice is to play an opening 3-1 against Bob."""
    game = await start(group, alice, bob)
    await arrange(game)
    return game


@pytest.fixture
def stored(app):
    async def stored(game):
        return (await app.club.tables.need(game.id)).match

    return stored


@pytest.fixture
async def by_link(app, arrange, alice, bob):
    """The same, with each in their own chat."""
    card = await ask(alice, alice.private, "/challenge")
    await answer_to(bob.open_link(re.search(r"https://\S+", card.text)[0]))
    await alice.telegram.until(lambda: card.deleted)
    game = await Game.find(app.club.tables, alice.private, bob.private)
    await arrange(game)
    return game
