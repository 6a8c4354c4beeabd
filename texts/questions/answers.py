"""The answers. Their words are the messages `answer-<key>-title` and `answer-<key>`."""

from dataclasses import dataclass, field
from typing import Literal

from engine.dice import Roll
from engine.example import Example
from engine.position import START
from engine.rules import RuleSet
from texts import examples, narration
from texts.catalogue import Words
from texts.glossary import TERMS

OFF_SUBJECT = "off-subject"
"""Stands for a topic and a key where no answer fits."""


@dataclass(frozen=True)
class Answer:
    key: str
    """Goes into buttons, which outlive a release: never rename one."""
    topic: str
    page: str | None = None
    """The key of the book's page that tells more."""
    example: Example | None = None
    about_now: bool = False
    """Whether someone who asks this during a game means that game."""
    compulsory: bool | None = None
    """For a rule that one person asks as "must I?" and the next as "may I do otherwise?"."""
    asked: Literal["must", "may"] | None = field(default=None, compare=False)
    """Which of those two ways the question took, if either."""
    named_rule_set: RuleSet | None = field(default=None, compare=False)
    """The rule set that the question named, which counts before the asker's own."""

    def title(self, say: Words) -> str:
        return say(f"answer-{self.key}-title")

    def text(self, say: Words, rule_set: RuleSet) -> str:
        text = say(f"answer-{self.key}", rules=self.named_rule_set or rule_set)
        if self.compulsory is None or not self.asked:
            return text
        yes = self.compulsory == (self.asked == "must")
        return f"{say('answer-yes' if yes else 'answer-no')} {text}"


class Definition(Answer):
    """A term of the glossary, in the glossary's words."""

    def title(self, say: Words) -> str:
        return say(f"{self.key}-name")

    def text(self, say: Words, rule_set: RuleSet) -> str:
        return say(self.key)


class Opening(Answer):
    """How to play one roll from the starting position."""

    def title(self, say: Words) -> str:
        return say("answer-opening-title", **self._roll_and_play(say))

    def text(self, say: Words, rule_set: RuleSet) -> str:
        return say("answer-opening", **self._roll_and_play(say))

    def _roll_and_play(self, say: Words) -> dict[str, str]:
        assert self.example
        assert self.example.roll
        return {
            "roll": narration.roll_name(say, self.example.roll),
            "play": narration.play(say, self.example.steps),
        }


_WRITTEN = (
    Answer("how-it-works", "aim", "aim", examples.AIM),
    Answer("equipment", "aim", "aim", examples.OPENING),
    Answer("board", "aim", "aim", examples.HOME_BOARD),
    Answer("players", "aim", "aim"),
    Answer("luck-or-skill", "aim", "aim"),
    Answer("history", "aim"),
    Answer("learning", "aim", "aim"),
    Answer("setup", "setup", "setup", examples.SETUP),
    Answer("direction", "setup", "setup", examples.SIX_FIVE),
    Answer("colours", "setup", "setup"),
    Answer("who-starts", "first-roll", "moving"),
    Answer("opening-tie", "first-roll", "moving"),
    Answer("first-move", "first-roll", "moving"),
    Answer("next-game", "first-roll", "moving"),
    Answer("moving", "moving", "moving", examples.THREE_POINT),
    Answer("one-checker", "moving", "moving", examples.BOTH_DICE, compulsory=False),
    Answer("point-between", "moving", "moving", examples.BOTH_DICE, compulsory=True),
    Answer("dice-order", "moving", "moving"),
    Answer("landing", "moving", "moving", examples.BOTH_DICE),
    Answer("stacking", "moving", "moving", examples.STACK),
    Answer("jumping", "moving", "moving", examples.SIX_FIVE),
    Answer("backwards", "moving", "setup"),
    Answer("skipping", "must-play", "moving", compulsory=True),
    Answer("both-dice", "must-play", "moving", compulsory=True),
    Answer("higher-die", "must-play", "moving"),
    Answer("no-move", "must-play", "moving"),
    Answer("cannot-move", "must-play", "moving", about_now=True),
    Answer("played-itself", "must-play", "moving"),
    Answer("doubles", "doubles", "moving", examples.DOUBLES),
    Answer("doubles-again", "doubles", "moving"),
    Answer("doubles-blocked", "doubles", "moving"),
    Answer("doubles-odds", "doubles"),
    Answer("hitting", "hitting", "hitting", examples.HIT),
    Answer("must-hit", "hitting", "hitting", compulsory=False),
    Answer("hit-twice", "hitting", "hitting"),
    Answer("hit-pair", "hitting", "hitting", examples.BLOT),
    Answer("entering", "entering", "hitting", examples.ENTERING),
    Answer("entering-blocked", "entering", "hitting", examples.CLOSED_BOARD),
    Answer("bar-first", "entering", "hitting", examples.ENTERING, compulsory=True),
    Answer("several-on-bar", "entering", "hitting"),
    Answer("entering-hit", "entering", "hitting"),
    Answer("build-wall", "walls", "walls", examples.PRIME),
    Answer("pass-wall", "walls", "walls", examples.PRIME),
    Answer("bear-off-when", "bearing-off", "bearing-off", examples.AIM),
    Answer("bear-off-how", "bearing-off", "bearing-off", examples.BEARING_OFF),
    Answer("large-die", "bearing-off", "bearing-off", examples.BEARING_OFF),
    Answer("must-bear-off", "bearing-off", "bearing-off", compulsory=False),
    Answer("hit-bearing-off", "bearing-off", "bearing-off"),
    Answer("cannot-bear-off", "bearing-off", "bearing-off", about_now=True),
    Answer("who-wins", "winning", "winning", examples.WIN),
    Answer("draw", "winning", "winning"),
    Answer("comeback", "winning", "winning", examples.LAST_ROLL),
    Answer("resigning", "winning"),
    Answer("gammon-points", "gammon", "matches", examples.GAMMON),
    Answer("backgammon-points", "gammon", "matches", examples.BACKGAMMON),
    Answer("save-gammon", "gammon", "matches"),
    Answer("cube", "cube", "cube", examples.DOUBLE),
    Answer("may-double", "cube", "cube"),
    Answer("take-or-pass", "cube", "cube", examples.TAKEN),
    Answer("cube-owner", "cube", "cube", examples.TAKEN),
    Answer("cube-value", "cube", "cube"),
    Answer("should-double", "cube", "cube", examples.DOUBLE),
    Answer("beaver", "cube", "cube"),
    Answer("match-length", "match", "matches"),
    Answer("match-score", "match", "matches", examples.GAMMON_IN_A_MATCH),
    Answer("after-crawford", "match", "cube"),
    Answer("rule-sets", "rule-sets", "matches"),
    Answer("simple-rules", "rule-sets", "matches"),
    Answer("iranian-rules", "rule-sets", "matches"),
    Answer("tournament-rules", "rule-sets", "matches"),
    Answer("hit-and-run", "rule-sets", "matches", examples.HIT_AND_RUN),
    Answer("choose-rules", "rule-sets", "matches"),
    Answer("play-better", "tips", "tips"),
    Answer("openings", "tips", "tips", examples.MAKING_A_POINT),
    Answer("race", "tips", "tips", examples.RACE),
    Answer("should-hit", "tips", "tips"),
    Answer("best-points", "tips", "tips", examples.FIVE_POINT),
    Answer("odds", "tips"),
    Answer("best-move", "tips", "tips"),
    Answer("notation", "notation", "notation", examples.ENTERING_AND_HITTING),
    Answer("numbers", "notation", "setup", examples.SETUP),
    Answer("typing", "notation", "notation"),
    Answer("position", "notation"),
    Answer("dice-fair", "fair-dice"),
    Answer("robot-cheats", "fair-dice"),
    Answer("check-dice", "fair-dice"),
    Answer("start-game", "playing-here", "playing-here"),
    Answer("play-friend", "playing-here", "playing-here"),
    Answer("play-group", "playing-here", "playing-here"),
    Answer("play-robot", "playing-here", "playing-here"),
    Answer("play-stranger", "playing-here", "playing-here"),
    Answer("tournaments", "playing-here"),
    Answer("undo", "playing-here", "playing-here"),
    Answer("buttons", "playing-here", "playing-here"),
    Answer("commands", "playing-here"),
    Answer("find-game", "playing-here"),
    Answer("browser", "playing-here", "playing-here"),
    Answer("money", "playing-here"),
    Answer("rematch", "playing-here"),
    Answer("export", "playing-here"),
    Answer("turn-time", "time"),
    Answer("time-out", "time"),
    Answer("opponent-gone", "time"),
    Answer("reminders", "time"),
    Answer("pause", "time"),
    Answer("challenge-life", "time"),
    Answer("rating", "rating"),
    Answer("rated", "rating"),
    Answer("stats", "rating"),
    Answer("review", "rating"),
    Answer("language", "settings"),
    Answer("settings", "settings"),
    Answer("stored", "settings"),
    Answer("erase", "settings"),
    Answer("hello", "greeting"),
    Answer("thanks", "greeting"),
    Answer("help", "greeting"),
)

# The strongest robot's choices, written out so that no answer needs its networks.
_OPENING_PLAYS = {
    Roll(1, 1): "8/7(2) 6/5(2)",
    Roll(2, 1): "24/23 13/11",
    Roll(2, 2): "13/11(2) 6/4(2)",
    Roll(3, 1): "8/5 6/5",
    Roll(3, 2): "24/21 13/11",
    Roll(3, 3): "8/5(2) 6/3(2)",
    Roll(4, 1): "24/23 13/9",
    Roll(4, 2): "8/4 6/4",
    Roll(4, 3): "13/10 13/9",
    Roll(4, 4): "24/20(2) 13/9(2)",
    Roll(5, 1): "24/23 13/8",
    Roll(5, 2): "24/22 13/8",
    Roll(5, 3): "8/3 6/3",
    Roll(5, 4): "24/20 13/8",
    Roll(5, 5): "13/3(2)",
    Roll(6, 1): "13/7 8/7",
    Roll(6, 2): "24/18 13/11",
    Roll(6, 3): "24/18 13/10",
    Roll(6, 4): "24/18 13/9",
    Roll(6, 5): "24/13",
    Roll(6, 6): "24/18(2) 13/7(2)",
}
OPENINGS = {
    roll: Opening(f"opening-{roll.first}{roll.second}", "tips", "tips", Example(START, roll, play))
    for roll, play in _OPENING_PLAYS.items()
}

_TERMS_BY_TOPIC_AND_PAGE = {
    ("aim", "aim"): "point home-board outer-board checker dice nard",
    ("doubles", "moving"): "doubles",
    ("hitting", "hitting"): "blot hit",
    ("entering", "hitting"): "bar entering closed-board hit-checker",
    ("walls", "walls"): "prime anchor",
    ("bearing-off", "bearing-off"): "bear-off",
    ("winning", "winning"): "resign",
    ("gammon", "matches"): "gammon backgammon",
    ("cube", "cube"): "cube take pass dead-cube",
    ("match", "matches"): "match",
    ("match", "cube"): "crawford",
    ("rule-sets", "matches"): "hit-and-run",
    ("tips", "tips"): "pip-count race",
    ("notation", "notation"): "position-id",
    ("rating", None): "rating pr luck blunder",
}
_PLACES = {key: place for place, keys in _TERMS_BY_TOPIC_AND_PAGE.items() for key in keys.split()}
DEFINITIONS = {
    term: Definition(f"term-{term.key}", *_PLACES.get(term.key, ("terms", None)), term.example)
    for term in TERMS
}

ANSWERS: dict[str, Answer] = {
    answer.key: answer for answer in (*_WRITTEN, *OPENINGS.values(), *DEFINITIONS.values())
}


def topic_of(key: str) -> str:
    return OFF_SUBJECT if key == OFF_SUBJECT else ANSWERS[key].topic
