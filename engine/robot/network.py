"""The one place that calls bgsage.

Its analyzers each load their own copy of the weights, load them again for every cube decision, and
know only tournament rules. So this uses the compiled module beneath them, with a single network.
"""

from functools import cache
from importlib import import_module
from operator import sub
from typing import Any, NamedTuple

from msgspec.structs import astuple

from engine.position import BAR, OFF, Position
from engine.robot import Unavailable, crashes
from engine.robot.chances import Chances, certain_win
from engine.robot.cubeless import cubeless_equity
from engine.rules import MAX_LENGTH
from engine.situation import Situation


class Value(NamedTuple):
    """A single game at the present cube is worth an equity of 1, in a match as in money play."""

    equity: float
    chances: Chances

    def flipped(self) -> "Value":
        return Value(-self.equity, self.chances.flipped())


class Network:
    def __init__(self) -> None:
        weights = import_module("bgsage.weights")
        self._sage: Any = import_module("bgbot_cpp")
        model = weights.default_weights()
        self._bearoffs = self._sage.BearoffDB()
        if not self._bearoffs.load(weights.bearoff_db_path() or ""):
            raise OSError("its bear-off database is missing")
        self._nets = self._sage.create_strategy(
            model.strategy_type, model.weight_paths_list, model.hidden_sizes_list
        )
        self._strategy = self._sage.BearoffStrategy(self._nets, self._bearoffs)
        owners = self._sage.CubeOwner
        self._owners = {
            "centre": owners.CENTERED,
            "mover": owners.PLAYER,
            "opponent": owners.OPPONENT,
        }

    def before_roll(self, situation: Situation, plies: int, root: Position) -> Value:
        """The value to the mover, who may still double. One ply is the bare network.

        `root` is the position where the decision arose: it selects the network, so that the
        plays being compared are all judged by the same one.
        """
        if situation.position.flipped().rearmost == OFF:
            lost = certain_win(situation.rules.loss(situation.position)).flipped()
            return Value(self.played_out(situation, lost), lost)
        away, cubeless = _searched_score(situation), not situation.rules.cube
        found = self._sage.cubeful_probs_and_equity_nply(
            _board(situation.position),
            self._owners[situation.owner],
            self._strategy,
            plies,
            cube_value=situation.cube,
            away1=away[0],
            away2=away[1],
            is_crawford=situation.crawford or cubeless,
            jacoby=situation.jacoby,
            beaver=False,
            bearoff_db=self._bearoffs,
            root_board=_board(root),
        )
        chances = Chances(*found["probs"]).under(situation.rules)
        return Value(
            cubeless_equity(chances, situation.away) if cubeless else found["equity"], chances
        )

    def played_out(self, situation: Situation, chances: Chances) -> float:
        """The equity of these chances if the cube stays where it is."""
        if situation.jacoby and situation.owner == "centre":
            return 2 * chances.win - 1
        if not (situation.rules.cube and situation.away):
            return cubeless_equity(chances, situation.away)
        stakes = (*situation.away, situation.cube, situation.crawford)
        return float(self._sage.mwc2eq(self._sage.cubeless_mwc(astuple(chances), *stakes), *stakes))

    def before_double(self, situation: Situation, equity: float) -> float:
        """An equity at twice the cube of `situation`, on the scale of that cube."""
        if not situation.away:
            return 2 * equity
        match_chance = self._sage.eq2mwc(equity, *situation.away, 2 * situation.cube, False)
        return float(self._sage.mwc2eq(match_chance, *situation.away, situation.cube, False))


def network() -> Network:
    """The process's network, loaded on first use. Raises `Unavailable`."""
    if isinstance(loaded := _load(), str):
        raise Unavailable(loaded)
    return loaded


@cache
def _load() -> Network | str:
    try:
        if crashes():
            raise OSError("it crashes, as it does on a processor without AVX2")
        return Network()
    except (ImportError, OSError, RuntimeError) as error:
        return f"bgsage, which judges positions, cannot be loaded on this machine ({error})"


def _searched_score(situation: Situation) -> tuple[int, int]:
    """The score at which bgsage picks its replies, which makes it value gammons as we do.

    It has no cubeless play, but a Crawford game has no cube, and far from the end of the longest
    match points are worth what they are for money.
    """
    if not situation.rules.gammons:
        return 1, 1
    return situation.away or ((0, 0) if situation.rules.cube else (MAX_LENGTH, MAX_LENGTH))


def _board(position: Position) -> list[int]:
    mover, opponent = position
    return [opponent[BAR], *map(sub, mover[1:BAR], opponent[BAR - 1 : OFF : -1]), mover[BAR]]
