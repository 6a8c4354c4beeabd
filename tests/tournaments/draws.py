"""Draws that play themselves."""

from engine.tournaments.draw import Result
from engine.tournaments.progress import with_no_show, with_result, without

EVENTS = "win", "no-show", "both-absent", "withdrawal"


def after(draw, pairing, event, player):
    if event == "win":
        score = tuple(int(each == player) for each in pairing.players)
        return with_result(draw, pairing.key, Result("played", player, score))
    if event == "withdrawal":
        return without(draw, player)
    return with_no_show(draw, pairing, [player] if event == "no-show" else pairing.players)


def played_out(draw, chance, events, results=10_000):
    for _ in range(results):
        if not draw.open:
            break
        pairing = chance.choice(draw.open)
        draw = after(draw, pairing, chance.choice(events), chance.choice(pairing.players))
    return draw
