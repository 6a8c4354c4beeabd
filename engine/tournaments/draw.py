"""Who has met whom so far, and with what result. A player is a seed, counted from 1."""

from typing import Literal, get_args

from msgspec import Struct

Format = Literal["knockout", "league", "swiss"]
FORMATS: tuple[Format, ...] = get_args(Format)
FEWEST = 3
MOST: dict[Format, int] = {"knockout": 128, "league": 16, "swiss": 128}


class Result(Struct, frozen=True, array_like=True):
    how: Literal["played", "forfeit", "bye", "no-show", "both-absent", "withdrawn", "awarded"]
    winner: int | None
    score: tuple[int, int] = (0, 0)
    """In the order of the pairing's players."""

    @property
    def was_played(self) -> bool:
        """Whether the two sat at a board until one of them had won."""
        return self.how in ("played", "forfeit")


class Pairing(Struct, frozen=True, array_like=True):
    round: int
    """From 1."""
    number: int
    """From 0, within its round."""
    players: tuple[int, ...]
    """Two, or one for a bye."""
    result: Result | None = None

    @property
    def key(self) -> str:
        return f"{self.round}-{self.number}"

    @property
    def winner(self) -> int | None:
        return self.result.winner if self.result else None

    @property
    def losers(self) -> list[int]:
        return [player for player in self.players if self.result and player != self.winner]

    @property
    def absent(self) -> list[int]:
        how = self.result and self.result.how
        return (
            list(self.players) if how == "both-absent" else self.losers if how == "no-show" else []
        )

    @property
    def meeting(self) -> tuple[int, frozenset[int]]:
        """What stays the same if its round is paired anew and it comes out alike."""
        return self.round, frozenset(self.players)

    def opponent_of(self, player: int) -> int:
        return sum(self.players) - player


class Draw(Struct, frozen=True):
    format: Format
    size: int
    pairings: tuple[Pairing, ...] = ()
    """In the order in which they could begin."""
    withdrawn: tuple[int, ...] = ()
    planned_rounds: int = 0
    """A Swiss's, if the organiser has chosen how many."""
    late: int = 0
    """How many of the last seeds came after the start."""

    @property
    def seeds(self) -> range:
        return range(1, self.size + 1)

    @property
    def rounds(self) -> int:
        """A league's latecomers have their matches after these."""
        size = self.size - self.late
        all_against_all = size - 1 + size % 2
        if self.format == "league":
            return all_against_all
        if self.format == "swiss" and self.planned_rounds:
            return min(self.planned_rounds, all_against_all)
        return (size - 1).bit_length()

    @property
    def has_room_for_a_latecomer(self) -> bool:
        """A bracket is fixed from the start, and a Swiss needs a round that is yet to be paired."""
        if self.format == "knockout" or not self.open or self.size >= MOST[self.format]:
            return False
        return self.format == "league" or self.open[0].round < self.rounds

    @property
    def open(self) -> list[Pairing]:
        """The pairings that wait for a result. With none left, the tournament is over."""
        return [pairing for pairing in self.pairings if not pairing.result]

    @property
    def by_key(self) -> dict[str, Pairing]:
        return {pairing.key: pairing for pairing in self.pairings}

    @property
    def out(self) -> set[int]:
        """Those who will not be called again, whatever happens."""
        knocked_out = self.pairings if self.format == "knockout" else ()
        return {*self.withdrawn, *(player for p in knocked_out for player in p.losers)}

    def is_final(self, round_: int) -> bool:
        return self.format == "knockout" and round_ == self.rounds
