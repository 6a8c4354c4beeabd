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

    def opponent_of(self, player: int) -> int:
        return sum(self.players) - player


class Draw(Struct, frozen=True):
    format: Format
    size: int
    pairings: tuple[Pairing, ...] = ()
    """In the order in which they could begin."""
    withdrawn: tuple[int, ...] = ()

    @property
    def seeds(self) -> range:
        return range(1, self.size + 1)

    @property
    def rounds(self) -> int:
        if self.format == "league":
            return self.size - 1 + self.size % 2
        return (self.size - 1).bit_length()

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
