"""The formats other than .mat, and the limits within which they are read."""

import multiprocessing
import pickle
import re
import subprocess
from random import Random

import pytest

from engine.matfile import MatchFileError, MatchRecord, Problem, bgf, read_match, write_match, xg
from engine.matfile.games import replayed
from engine.matfile.unpacking import MAX_UNPACKED, unpacked
from engine.robot.review import decisions
from tests.matfile.files import (
    INPUTS,
    as_bgf,
    as_xg,
    bgf_file,
    course,
    outcome_of,
    refusal,
    sample,
    xg_file,
)
from tests.matfile.matches import DATE, exported, played
from texts import match_files
from texts.catalogue import words

NAMES = "پرویز", "A name of more than thirty-two letters"


def match():
    return read_match(exported(played("tournament", 5, 2), names=NAMES))


@pytest.mark.parametrize("name", ["match.sgf", "match.xg"])
def test_a_real_match_is_the_same_in_every_format(reference, name):
    mat, other = (read_match((reference / "formats" / n).read_bytes()) for n in ("match.mat", name))
    assert [game.result.points for game in other.games] == [2, 2, 4, 3]
    assert (other.names, other.length, course(other)) == (mat.names, mat.length, course(mat))


@pytest.mark.parametrize("write", [as_xg, as_bgf])
def test_a_packed_match_is_read_inside_a_pool(write):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        record = pool.apply(read_match, (write(match()),))
    assert (record.names, record.length, course(record)) == (NAMES, 5, course(match()))


@pytest.mark.parametrize(
    "name", ["adjourned.mat", "beaver.mat", "illegal-play-stood.mat", "set-position.mat"]
)
def test_the_oddities_of_a_game_survive_in_xg(name):
    record = read_match(sample(name))
    assert course(replayed(xg.read(as_xg(record)))) == course(record)


def test_gnubg_saves_as_sgf_what_we_read_as_mat(gnubg, tmp_path):
    names = "adjourned", "beaver", "illegal-play-stood", "resumed-after-crawford", "set-position"
    records = [match(), *(read_match(sample(f"{name}.mat")) for name in names)]
    later = "1) 31: 8/5 6/5 ", "1)" + " " * 13, "/0", "/1", "Wins 1", "Wins 2"
    records.append(read_match(sample("set-position-silent.mat", "1 point m", "5 point m", *later)))
    commands = ["set confirm new off"]
    for number, record in enumerate(records):
        (tmp_path / f"{number}.mat").write_bytes(write_match(record, DATE))
        commands += [f"import mat {number}.mat", f"save match {number}.sgf"]
    subprocess.run(
        [gnubg, "-t", "-q", "-r"],
        input="\n".join([*commands, ""]).encode(),
        cwd=tmp_path,
        env={"HOME": str(tmp_path)},
        capture_output=True,
        check=True,
    )
    for number, record in enumerate(records):
        assert course(read_match((tmp_path / f"{number}.sgf").read_bytes())) == course(record), (
            number
        )


def test_sgf_is_read_in_either_direction_and_as_notepad_saves_it():
    usual = sample("gnubg.sgf", "qtst", "hefe", "hdfd", "qusu")
    saved = usual.decode().replace("\n", "\r\n").encode("utf-16")
    assert read_match(usual) == read_match(saved) == read_match(sample("gnubg.sgf"))


SGF = sample("gnubg.sgf")


@pytest.mark.parametrize(
    ("make", "problem", "said"),
    [
        (lambda: SGF.replace(b"GM[6]", b"GM[1]"), Problem.NOT_A_MATCH, "another game"),
        (lambda: SGF.replace(b"PW", b"RU[Hypergammon3]PW"), Problem.UNSUPPORTED, "Hypergammon"),
        (lambda: SGF.replace(b"length:1", b"length:99"), Problem.UNSUPPORTED, "up to 25"),
        (lambda: SGF.replace(b"qtst", b"bdst"), Problem.ILLEGAL_MOVE, "game 1, move 1: "),
        (lambda: SGF.replace(b"31qtst", b"hello"), Problem.DAMAGED, "not a move"),
        (lambda: SGF.replace(b";W", b";" * 30_000 + b"W"), Problem.TOO_LONG, "30000 nodes"),
        (lambda: sample("beaver.mat") + b"3)\n" * 30_000, Problem.TOO_LONG, "30000 lines"),
        (lambda: SGF[:-9], Problem.CUT_OFF, "cut off"),
        (lambda: SGF.strip()[:-1] + b"(;" * 9999 + b")" * 10000, Problem.TOO_COSTLY, "nests"),
        (lambda: as_xg(match())[:-99], Problem.CUT_OFF, "cut off"),
        (lambda: b"RGMH" + bytes(9000), Problem.DAMAGED, "damaged"),
        (lambda: xg_file(bytes(MAX_UNPACKED + 1)), Problem.TOO_COSTLY, "more than 16 MB"),
        (lambda: bgf_file(bytes(MAX_UNPACKED)), Problem.TOO_COSTLY, "more than 16 MB"),
        (lambda: bgf_file(b"\xf8" * 101 + b"\xf9" * 101), Problem.TOO_COSTLY, "nests"),
        (lambda: bgf_file(b"\xf8" * 99999), Problem.TOO_COSTLY, "nests"),
        # The library takes quadratic time over an endless number.
        (lambda: bgf_file(b"\x24" + b"\1" * 9_000_000), Problem.TOO_COSTLY, "seconds"),
    ],
)
def test_a_refusal_names_its_cause(make, problem, said):
    error = pickle.loads(pickle.dumps(refusal(make())))
    assert (error.problem, said in str(error)) == (problem, True)


@pytest.mark.parametrize("language", ["en", "fa"])
@pytest.mark.parametrize("line", [0, 7])
def test_every_refusal_has_words_that_name_no_line_where_there_is_none(language, line):
    say = words(language)
    told = [match_files.refusal(say, MatchFileError(line, p, "", 2, 3), 99) for p in Problem]
    assert len(set(told)) == len(Problem)
    assert not any(say.number(0) in re.findall(r"\d+", text) for text in told)


def test_a_match_of_too_many_moves_is_refused_in_any_format():
    with pytest.raises(MatchFileError, match="beyond 9 moves"):
        read_match(as_bgf(match()), 9)


def damage(data, random):
    for _ in range(random.randint(1, 3)):
        at, source = random.randrange(len(data)), random.randrange(len(data))
        pieces = b"", data[source : source + random.randint(1, 30)], b"%d" % random.randrange(30)
        data = data[:at] + random.choice(pieces) + data[at + random.randint(0, 4) :]
    return data


def check(outcome):
    """Whatever is accepted can be reviewed and exported."""
    if isinstance(outcome, MatchRecord):
        assert all(not decision.situation.position.is_over for decision in decisions(outcome))
        assert write_match(outcome, DATE)
    else:
        assert outcome.detail


SET_UP = b";CP[w];CV[2];PL[B]AE[a:y]AW[a][f][y]AB[x][s];PL[B]DI[21];B[21xzst];W[double];B[take])"


@pytest.mark.parametrize(
    "data", [*map(sample, sorted(INPUTS.iterdir())), SGF.strip()[:-1] + SET_UP]
)
def test_damaged_text_is_read_or_refused(data):
    random = Random(1)
    for _ in range(100):
        check(outcome_of(damage(data, random)))


@pytest.mark.parametrize("form", [xg, bgf])
def test_what_is_made_of_damaged_records_is_replayed_or_refused(form):
    random, record = Random(1), read_match(sample("capped-points.mat"))
    write, pack, skipped = (as_xg, xg_file, 8232) if form is xg else (as_bgf, bgf_file, 0)
    data = write(record)
    stream = unpacked(data[skipped:]) if skipped else unpacked(data.partition(b"\n")[2])[4:]
    used, replays = [at for at, byte in enumerate(stream) if byte], 0
    for _ in range(100):
        changed = bytearray(stream)
        changed[random.choice(used)] = random.choice([0, 1, 2, 0x82, 0x8E, 0xBF, 0xFF])
        try:
            transcript = form.read(pack(bytes(changed)))
        except Exception:
            # The process that reads the file turns any such error into a refusal.
            continue
        replays += 1
        try:
            check(replayed(transcript))
        except MatchFileError as error:
            check(error)
    assert replays > 5
