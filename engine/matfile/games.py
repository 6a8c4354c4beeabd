"""Replays the games of a transcript, and checks the score from one to the next."""

from msgspec.structs import replace

from engine.matfile.game import Replay
from engine.matfile.problems import MatchFileError, Problem, cut_off
from engine.matfile.record import MAX_NAME, MatchRecord
from engine.matfile.transcript import Transcript, WrittenGame, setup, win
from engine.position import NACKGAMMON
from engine.record import Beavered, Game, Rolled
from engine.rules import MAX_LENGTH, SINGLE


def replayed(transcript: Transcript) -> MatchRecord:
    if not 0 <= transcript.length <= MAX_LENGTH:
        detail = f"matches go up to {MAX_LENGTH} points here"
        raise MatchFileError(transcript.line, Problem.UNSUPPORTED, detail)
    if not transcript.games:
        raise cut_off(transcript.line, "before the first game")
    games: list[Game] = []
    notes = list(transcript.notes)
    for written, following in zip(transcript.games, [*transcript.games[1:], None], strict=True):
        _check_score(transcript.length, written, games)
        start = Game(written.score, _is_crawford(transcript, written, games))
        lenient = not transcript.refereed
        replay = Replay(start, transcript.rules, transcript.length, len(games) + 1, lenient)
        for cell in [setup(NACKGAMMON)] * transcript.is_nackgammon + written.cells:
            replay.read(cell)
        if lenient and not replay.result:
            _supply_result(replay, following)
        if not replay.result:
            replay.adjourn()
            if following:
                raise cut_off(following.line, f"before the end of game {len(games) + 1}")
        games.append(replay.game())
        notes += replay.notes
    if transcript.ending and (result := games[-1].result):
        games[-1] = replace(games[-1], result=replace(result, ending=transcript.ending))
    money = not transcript.length
    return MatchRecord(
        (transcript.names[0][:MAX_NAME], transcript.names[1][:MAX_NAME]),
        transcript.length,
        transcript.rules,
        tuple(games),
        transcript.proof,
        jacoby=money and (transcript.jacoby or any(map(_shows_jacoby, games))),
        beavers=money and (transcript.beavers or any(map(_shows_beavers, games))),
        noted=tuple(notes),
    )


def _check_score(length: int, written: WrittenGame, before: list[Game]) -> None:
    score = written.score
    if before and score != (due := before[-1].score_after):
        detail = f"the score should be {due[0]}-{due[1]} here, not {score[0]}-{score[1]}"
    elif min(score) < 0:
        detail = "a score is below zero"
    elif 0 < length <= max(score):
        detail = "the match is already over"
    else:
        return
    raise MatchFileError(written.line, Problem.WRONG_SCORE, detail, len(before) + 1, 1)


def _is_crawford(transcript: Transcript, written: WrittenGame, before: list[Game]) -> bool:
    match_point = transcript.length - 1
    if not transcript.rules.cube or written.crawford is False or match_point not in written.score:
        return False
    if before and not written.crawford:
        return match_point not in before[-1].score
    # In a file that begins at match point, only a double shows that the Crawford game is past.
    doubled = any(cell.kind == "double" for cell in written.cells)
    return written.score.count(match_point) == 1 and not doubled


def _supply_result(replay: Replay, following: WrittenGame | None) -> None:
    """Where a file leaves out a result, the next score or the moves themselves may tell it."""
    game = replay.game()
    if following and (replay.decided or (game.entries and isinstance(game.entries[-1], Rolled))):
        gains = [after - before for before, after in zip(game.score, following.score, strict=True)]
        if min(gains) == 0 < (points := max(gains)):
            replay.read(win(gains.index(points), points)._replace(line=following.line))
    if not replay.result:
        replay.result = replay.decided


def _shows_jacoby(game: Game) -> bool:
    result = game.result
    return bool(result and result.ending == "bore-off" and result.points == SINGLE < result.value)


def _shows_beavers(game: Game) -> bool:
    return any(isinstance(entry, Beavered) for entry in game.entries)
