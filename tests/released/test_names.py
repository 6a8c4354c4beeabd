"""A program written against a release goes on importing its names and passing its arguments."""

import inspect
import pkgutil
from pathlib import Path

import pytest

from bot.handlers.play import turns
from storage import worker

FROZEN = sorted(Path(__file__).parent.glob("*.txt"))


def calls(parameters):
    """The shortest call, and the longest ones by position and by name."""
    listed = [word for word in parameters.split(",") if word and not word.startswith("**")]
    star = next((i for i, word in enumerate(listed) if word.startswith("*")), len(listed))
    slash = listed.index("/") if "/" in listed else 0
    first, either = listed[:slash], listed[slash + ("/" in listed) : star]
    last = listed[star + 1 :]
    required = [[word for word in part if "=" not in word] for part in (first + either, last)]
    for by_position, by_name in required, (first + either, last), (first, either + last):
        yield [w.rstrip("=") for w in by_position], {w.rstrip("="): None for w in by_name}


def problem(line):
    name, _, parameters = line.removesuffix(")").partition("(")
    try:
        value = pkgutil.resolve_name(name)
        for args, kwargs in calls(parameters) if line.endswith(")") else ():
            bound = inspect.signature(value).bind(*args, **kwargs).arguments
            if any(given in args and given != key for key, given in bound.items()):
                return f"{line}: its arguments have changed places"
    except (ImportError, AttributeError, TypeError) as error:
        return f"{line}: {error}"
    return None


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda path: path.stem)
def test_every_released_name_imports_and_takes_its_arguments(frozen):
    assert list(filter(None, map(problem, frozen.read_text().splitlines()))) == []


@pytest.mark.parametrize(
    "line", ["bot.courier:Gone", "bot.gone:X", "bot.posts:bold(words)", "bot.posts:clipped(text)"]
)
def test_a_break_is_noticed(line):
    assert problem(line)


async def test_an_old_keyword_reaches_the_renamed_parameter():
    from bot.handlers.turns import is_a_move, never_mind

    class Stranger:
        def must_be(self, owner):
            raise PermissionError(owner)

    assert is_a_move.__wrapped__ is turns.is_a_move
    with pytest.raises(PermissionError, match="7"):
        await never_mind(visit=Stranger(), owner="7")


def test_setting_a_name_by_its_old_path_sets_it_where_it_is_now(monkeypatch):
    monkeypatch.setattr("service.workers.LEASE", 99)
    assert worker.LEASE == 99
