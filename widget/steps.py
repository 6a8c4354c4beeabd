"""A turn's legal steps as a short text, which the widget follows without knowing a rule.

A step is one letter. Listing the steps that follow each beginning of a play would take thousands
of them, but a step changes little of what else can move. So the text lists only the changes:
`M.HM` says that once `M` has been made, `H` and `M` each switch between legal and not.
"""

from itertools import combinations
from string import ascii_lowercase, ascii_uppercase

from engine.steps import Stage, Step
from engine.turn import Turn


def letter(step: Step, dice: tuple[int, ...]) -> str:
    """Its source, counted from A as 0: a capital for the higher die, and for all of a double."""
    return (ascii_uppercase if step.die == max(dice) else ascii_lowercase)[step.source]


def onward(turn: Turn, stage: Stage) -> dict[str, Step]:
    return {letter(step, turn.start.dice): step for step in turn.onward(stage)}


def read(turn: Turn, letters: str) -> list[Step] | None:
    """The steps that these letters stand for; None unless they begin a legal play."""
    steps: list[Step] = []
    for each in letters:
        if not (step := onward(turn, turn.start.after(*steps)).get(each)):
            return None
        steps.append(step)
    return steps


def play_length(turn: Turn) -> int:
    """How many steps each of a turn's legal plays has."""
    return len(turn.start.dice) - len(turn.unplayable)


def switches(turn: Turn) -> str:
    """All of a turn's legal steps. The order in which steps were made changes nothing."""
    found: dict[str, set[str]] = {}
    stages = {"": turn.start}
    for count in range(play_length(turn)):
        following = {}
        for made, stage in stages.items():
            legal = onward(turn, stage)
            switched = set(legal)
            for part in {"".join(c) for n in range(count) for c in combinations(made, n)}:
                switched ^= found.get(part, set())
            if switched:
                found[made] = switched
            for each, step in legal.items():
                following["".join(sorted(made + each))] = turn.onward(stage)[step]
        stages = following
    return " ".join(f"{made}.{''.join(sorted(switched))}" for made, switched in found.items())


def next_only(turn: Turn, stage: Stage) -> str:
    """The steps from one stage, written as `switches` writes them."""
    return "." + "".join(onward(turn, stage))
