"""Reads whatever a person types: moves, decisions, commands, questions, and numbers in words."""

from texts.typed.plays import Garbled, Play, read_spoken_play
from texts.typed.reading import (
    Command,
    Decision,
    Question,
    Talk,
    Typed,
    asks_for_advice,
    command_for,
    read,
    wants_to_keep_away,
)

__all__ = [
    "Command",
    "Decision",
    "Garbled",
    "Play",
    "Question",
    "Talk",
    "Typed",
    "asks_for_advice",
    "command_for",
    "read",
    "read_spoken_play",
    "wants_to_keep_away",
]
