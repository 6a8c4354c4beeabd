"""The lines that a tournament's messages share."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from bot import buttons
from bot.posts import Key, bold
from service.tournaments import wording
from service.tournaments.tournament import Tournament
from service.wording import described
from texts.catalogue import Words

CAPTION, TEXT = 1024, 4096
_TO_A_LINE = 8


def heading(say: Words, tournament: Tournament) -> list[str]:
    plan = tournament.plan
    terms = [say(f"format-{plan.format}")] if plan.name else []
    if plan.format == "swiss" and plan.rounds:
        rounds = tournament.draw.rounds if tournament.draw else plan.rounds
        terms.append(say("tournament-rounds", count=rounds))
    terms.append(described(say, plan.terms))
    if final := tournament.plan.longer_final:
        terms.append(say("tournament-longer-final", length=final))
    return [bold(f"🏆 {wording.title(say, tournament)}"), say.joined(*terms)]


def seeded(say: Words, tournament: Tournament, seed: int) -> str:
    """A name, with its seed."""
    return f"{wording.name(say, tournament, seed)} [{say.number(seed)}]"


def listed(say: Words, names: Sequence[str]) -> Iterator[str]:
    for start in range(0, len(names), _TO_A_LINE):
        yield say("tournament-comma").join(names[start : start + _TO_A_LINE])


def fitted(lines: Iterable[str], limit: int) -> list[str]:
    """The first lines, as many as a message holds. Each may yet gain a mark of its direction."""
    lines = list(lines)
    sizes = accumulate(len(line.encode("utf-16-le")) // 2 + 2 for line in lines)
    kept = sum(size <= limit - 2 for size in sizes)
    return lines if kept == len(lines) else [*lines[:kept], "…"]


def tournament_key(
    say: Words, tournament: Tournament, emoji: str, name: str, action: str = ""
) -> Key:
    label = f"{emoji} {say(f'button-tournament-{name}')}"
    return buttons.TOURNAMENT(label, tournament.id, action or name)
