"""A finished match, fit to be forwarded. This takes a second, so it runs in the coach's pool."""

from collections.abc import Iterator

from bot.views.scenes import seen_from, with_nameplates
from engine.record import Game, Played
from engine.robot.turning_point import turning_point
from engine.steps import Stage
from rendering.keepsakes import animation, result_card
from rendering.scene import Look, Scene
from service.tables.preferences import Preferences
from service.tables.table import Finished
from service.wording import in_brief, names_at
from texts.catalogue import Language, Words, words
from texts.direction import left_to_right

_TO_SEE_THE_ROLL, _A_STEP, _AFTER_A_PLAY = 1100, 550, 1500


def keepsakes(language: Language, table: Finished, bot: str) -> tuple[bytes, bytes | None]:
    """The result card, and the animation unless the match is too short for one."""
    say, match, winner = words(language), table.match, table.winner
    names, points = names_at(say, table), match.final_score
    verdict = say("card-gammon" if match.game.is_gammon else "card-wins")
    if match.is_forfeited:
        verdict = say("card-by-forfeit")
    elif match.length > 1:
        verdict = say("card-wins-match", own=points[winner], other=points[1 - winner])
    lines = (
        in_brief(say, table.terms),
        names[winner],
        verdict,
        say("card-against", name=names[1 - winner]),
        left_to_right(f"@{bot}"),
    )
    final = seen_from(say, table, winner, Preferences())
    card = result_card(final, lines, right_to_left=say.is_right_to_left)
    won = [game for game in match.games if game.result and game.result.winner == winner]
    for game in reversed(won):
        if (index := turning_point(game)) is not None:
            return card, animation(list(_frames(say, table, game, index)))
    return card, None


def _frames(say: Words, table: Finished, game: Game, index: int) -> Iterator[tuple[Scene, int]]:
    """The turning play, with the one before it and the one after."""
    plays = [(n, e, board) for n, (e, board) in enumerate(game.replay()) if isinstance(e, Played)]
    middle = [n for n, _, _ in plays].index(index)
    for number, entry, before in plays[max(middle - 1, 0) : middle + 2]:
        badge = say("plate-turning-point" if number == index else "plate-turn")
        for made in range(len(entry.steps) + 1):
            position, unused = Stage(before, entry.roll.dice).after(*entry.steps[:made])
            scene = Scene(
                position,
                entry.side,
                table.winner,
                entry.roll,
                unused,
                entry.steps[:made],
                entry.side,
                numbers_stay=True,
                look=Look(say.digits),
            )
            is_last = made == len(entry.steps)
            time = _AFTER_A_PLAY if is_last else _A_STEP if made else _TO_SEE_THE_ROLL
            yield with_nameplates(say, table, scene, entry.side, badge), time
