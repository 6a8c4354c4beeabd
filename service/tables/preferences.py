"""How a person likes their own board."""

from msgspec import Struct


class Preferences(Struct, frozen=True, omit_defaults=True):
    home_on_left: bool = False
    shows_pips: bool = True
    rolls_by_hand: bool = False
