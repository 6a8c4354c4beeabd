"""What a group itself is shown: the greeting, and the games that are played elsewhere."""

from collections.abc import Sequence

from bot import buttons
from bot.messengers.links import Links
from bot.posts import Key, Post, bold, post
from bot.views.board import calling, names_line, outcome
from bot.views.welcome import other_language
from service.tables.table import Begun, Running, Table
from service.wording import names_at
from texts.catalogue import Markup, Words

_LISTED = 30


def greeting(say: Words, username: str) -> Post:
    # Among several bots, only a command with the bot's name is sure to reach it.
    text = say.html("group-greeting", command=f"/play@{username}")
    rules = buttons.MENU(f"📖 {say('menu-rules')}", "rules")
    return post(say, text, rows=[[_play(say), rules], [other_language(say, "greeting")]])


def moved_game(say: Words, table: Begun, links: Links, *, was_here: bool) -> Post | None:
    """A call to the players who have yet to find their board, or else the result.

    Of any other game the scoreboard tells enough.
    """
    first, second = names_at(say, table)
    if table.ended:
        return post(say, names_line(say, table), *outcome(say, table)) if table.counted else None
    if not (people := table.people if was_here else table.without_board):
        return None
    called = Markup(say.joined(*(calling(say, table, person) for person in people)))
    lines = say("moved", first=first, second=second), say.html("moved-call", names=called)
    return post(say, *lines, rows=[[own_board_key(say, links.watch(table.id))]])


def own_board_key(say: Words, link: str) -> Key:
    return Key(f"🎲 {say('button-open-my-board')}", url=link)


def whereabouts(say: Words, table: Table, links: Links) -> Post:
    """For someone who asks the group for a game that has moved."""
    first, second = names_at(say, table)
    key = Key(f"🎲 {say('button-open-moved-board')}", url=links.watch(table.id))
    return post(say, say("moved", first=first, second=second), rows=[[key]])


def scoreboard(say: Words, tables: Sequence[Running], links: Links) -> Post:
    lines: list[str] = [bold(f"🎲 {say('scoreboard')}")]
    rows = []
    for table in tables[:_LISTED]:
        match, names = table.match, names_at(say, table)
        first, second = match.seen_by(0).pips
        standing = say("scoreboard-pips", first=first, second=second)
        if match.length > 1:
            standing = say("score", first=match.score[0], second=match.score[1])
        pair = " – ".join(names)
        lines.append(say.joined(pair, standing))
        label = f"👀 {say('button-watch')}: {pair}"
        rows.append([Key(label, url=links.watch(table.id))])
    if len(tables) > _LISTED:
        lines.append(say("scoreboard-more", count=len(tables) - _LISTED))
    new_game = buttons.MENU(f"➕ {say('button-new-game')}", "challenge")
    return post(say, *lines, "", say("scoreboard-open"), rows=[*rows, [new_game]])


def _play(say: Words) -> Key:
    return buttons.MENU(f"🎲 {say('button-play')}", "challenge")
