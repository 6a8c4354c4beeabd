"""Archives, and files that hold several matches."""

import io
import pickle
import zipfile

import pytest

from engine.matfile import MatchFileError, Problem, SeveralMatchesError, read_match

ONE = b" 3 point match\n\n Game 1\n Ali : 0   Sara : 0\n  1) 31: 8/5 6/5   42: 8/4 6/4\n"


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as opened:
        for name, content in files.items():
            opened.writestr(name, content)
    return archive.getvalue()


@pytest.mark.parametrize("name", ["two-matches.mat", "two-matches.sgf"])
def test_one_of_several_has_to_be_chosen(reference, name):
    data = (reference / "inputs" / name).read_bytes()
    with pytest.raises(SeveralMatchesError) as several:
        read_match(data)
    assert pickle.loads(pickle.dumps(several.value)).titles == ["North – South", "East – West"]
    assert [read_match(data, number=number).length for number in (1, 2)] == [3, 5]


def test_an_archive_gives_its_match(reference):
    [game] = read_match((reference / "inputs/match.zip").read_bytes()).games
    assert (game.result.winner, game.result.points) == (0, 1)
    assert read_match(zipped({"a/b.MAT": ONE, "__MACOSX/._b.mat": b"\0", "c.csv": b""})).length == 3


def test_each_match_keeps_its_own_tags_and_line_numbers():
    second = b'; [Rules "simple"]\n; [Ending "unfinished"]\n' + ONE
    assert [read_match(ONE + second, number=n).rules.cube for n in (1, 2)] == [True, False]
    with pytest.raises(MatchFileError, match="line 12"):
        read_match(ONE + second.replace(b"8/5", b"8/2"), number=2)


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (zipped({"big.mat": bytes(2**21)}), Problem.TOO_COSTLY),
        (zipped({f"{n}.mat": bytes(2**20) for n in range(17)}), Problem.TOO_COSTLY),
        (zipped({f"{n}.mat": ONE for n in range(51)}), Problem.TOO_MANY),
        (ONE * 51, Problem.TOO_MANY),
        (zipped({"photo.jpg": b""}), Problem.NOT_A_MATCH),
        (zipped({"a.mat": ONE})[:-30], Problem.DAMAGED),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_limits_hold(data, problem):
    with pytest.raises(MatchFileError) as error:
        read_match(data)
    assert error.value.problem is problem


def test_a_readme_in_an_archive_is_no_match():
    archive = zipped({"readme.txt": "The final, as played.", "final.mat": ONE})
    assert read_match(archive) == read_match(ONE)
