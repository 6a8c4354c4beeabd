"""The .mat text format, in the dialects of the programs and sites that write it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.boards import read_letters
from engine.match import Cube
from engine.matfile import tags
from engine.matfile.cells import ILLEGAL_PLAY, Cell, cells_of
from engine.matfile.limits import check_count, check_matches
from engine.matfile.problems import MatchFileError, Problem, cut_off
from engine.matfile.record import Note, Oddity, Proof
from engine.matfile.transcript import Transcript, WrittenGame, setup
from engine.notation import plain
from engine.record import Ending
from engine.rules import RULE_SETS, Rules
from engine.starts import FirstRoll

_MAX_LINE = 1000
_LINE_END = re.compile(r"\r{0,2}\n|\r")
_LENGTH = re.compile(r"([0-9]{1,5})[- ]points? match", re.IGNORECASE)
_GAME = re.compile(r"game [0-9]{1,5}", re.IGNORECASE)
_SCORES = re.compile(r"(.*?) ?: ?(\d{1,5}) (.*?) ?: ?(\d{1,5})")
_BEFORE_COMMENT = re.compile(rf"(?:{ILLEGAL_PLAY.pattern}|[^;#])*", re.IGNORECASE)
_SET_POSITION = re.compile(r"; ?set pos ?= ?(.*)", re.IGNORECASE)
_POSITION = re.compile(r"([-a-pA-P]{26})(?:/(-?[0-9]{1,2}))?")
_NUMBER = re.compile(r"[0-9]{1,5}")
_OPEN_ROW = re.compile(r".*\s|\s*\d+\)?|.*:")
_ENDINGS: dict[str | None, Ending] = {"conceded": "conceded", "timed-out": "timed-out"}


class _Line(NamedTuple):
    number: int
    text: str

    @property
    def words(self) -> str:
        # Normalising takes quadratic time on an endless run of accents.
        return " ".join(plain(self.text[:_MAX_LINE]).split())


class _Header(NamedTuple):
    tags: dict[str, _Line]
    length: int
    line: int

    def tag(self, name: str) -> str | None:
        return self.tags[name].text if name in self.tags else None

    def says(self, name: str, value: str) -> bool:
        return (self.tag(name) or "").lower() == value


def split(text: str) -> list[str]:
    """Each match of a text, after as many empty lines as came before it."""
    rows = _LINE_END.split(text)
    headings = [
        n
        for n, row in enumerate(rows)
        if "match" in row.lower() and _LENGTH.fullmatch(_Line(n, row).words)
    ]
    if len(headings) < 2:
        return [text]
    check_matches(len(headings))
    starts = [0]
    for start in headings[1:]:
        # A match's tags stand above its heading.
        while not rows[start - 1].strip() or tags.read_tag(rows[start - 1]):
            start -= 1
        starts.append(start)
    ends = [*starts[1:], len(rows)]
    return ["\n" * a + "\n".join(rows[a:b]) + "\n" for a, b in zip(starts, ends, strict=True)]


def read(text: str) -> Transcript:
    rows = _LINE_END.split(text)
    lines = [_Line(n, row.rstrip()) for n, row in enumerate(rows, 1) if row.strip()]
    header = _read_header(remaining := iter(lines))
    check_count(len(lines), "lines")
    rules, end = _rules(header), lines[-1].number
    names, games = ("", ""), list[WrittenGame]()
    for title, *body in _sections(remaining):
        if not body:
            raise cut_off(title.number, f"at the start of game {len(games) + 1}")
        names, score = _read_scores(body[0])
        cells = _read_cells(header, len(games) + 1, score, body[1:])
        crawford = False if header.says("Crawford", "off") else None
        games.append(WrittenGame(score, cells, body[0].number, crawford))
    if not games or (len(games) == 1 and not games[0].cells and not header.tag(tags.ENDING)):
        raise cut_off(end, "before the first move")
    if end == len(rows) and not _winner(games[-1]) and _stops_short(games[-1], rows[-1]):
        raise cut_off(end, "in the middle of a line")
    secret, seed = header.tag(tags.SECRET), header.tag(tags.SEED)
    transcript = Transcript(
        names,
        header.length,
        games,
        rules,
        line=header.line,
        jacoby=header.says(tags.JACOBY, "on"),
        beavers=header.says(tags.BEAVER, "on"),
        proof=Proof(secret, seed, _first_roll(header)) if secret and seed is not None else None,
        is_nackgammon=header.says(tags.VARIATION, "nackgammon"),
        ending=_ENDINGS.get(header.tag(tags.ENDING)),
    )
    if tags.RULES in header.tags:
        return _own(header, transcript, end)
    if _is_money_game(header, games):
        note = Note(Oddity.MONEY_GAME, 1, 1, header.line)
        return transcript._replace(length=0, jacoby=True, notes=(note,))
    return transcript


def explained(error: MatchFileError, text: str) -> MatchFileError:
    """Half a line reads as nonsense or as half a play, but the cause is the cut."""
    halved = error.problem in (Problem.UNREADABLE, Problem.ILLEGAL_MOVE)
    if halved and error.line == len(_LINE_END.findall(text)) + 1:
        return cut_off(error.line, "in the middle of a line")
    return error


def _read_header(lines: Iterator[_Line]) -> _Header:
    found: dict[str, _Line] = {}
    for line in lines:
        if len(line.text) > _MAX_LINE:
            continue
        if tag := tags.read_tag(line.text.lstrip("\ufeff")):
            found[tag[0]] = _Line(line.number, tag[1])
        elif length := _LENGTH.fullmatch(line.words):
            return _Header(found, int(length[1]), line.number)
    detail = (
        "this is not a match file: it has no line such as '7 point match',"
        " and is no .xg, .bgf, .sgf or .match file"
    )
    raise MatchFileError(1, Problem.NOT_A_MATCH, detail)


def _first_roll(header: _Header) -> FirstRoll:
    if header.says(tags.FIRST_ROLL, "given"):
        return "given"
    return "drawn" if header.says(tags.FIRST_ROLL, "drawn") else "opening"


def _rules(header: _Header) -> Rules:
    game = header.tags.get(tags.VARIATION)
    if game and game.text.lower() not in ("backgammon", "standard", "nackgammon"):
        raise MatchFileError(game.number, Problem.UNSUPPORTED, f"{game.text[:40]!r} is not played")
    named = header.tags.get(tags.RULES, _Line(1, "tournament"))
    for name, rules in RULE_SETS.items():
        if name == named.text:
            return rules
    raise MatchFileError(named.number, Problem.UNSUPPORTED, f"{named.text[:40]!r} is no rule set")


def _sections(lines: Iterator[_Line]) -> Iterator[list[_Line]]:
    """The lines of each game, from its title on, without comments."""
    section: list[_Line] = []
    for line in lines:
        scores = len(section) == 1 and _SCORES.fullmatch(line.words)
        if not scores and not _SET_POSITION.fullmatch(line.words):
            # A comment is a line of its own, except that one site ends its last row with one.
            kept = _BEFORE_COMMENT.match(line.text, endpos=_MAX_LINE + 1)
            line = _Line(line.number, kept[0] if kept else "")
        if len(line.text) > _MAX_LINE:
            raise MatchFileError(line.number, Problem.UNREADABLE, "the line is too long")
        if _GAME.fullmatch(words := line.words):
            if section:
                yield section
            section = [line]
        elif words and not section:
            raise MatchFileError(line.number, Problem.UNREADABLE, "'Game 1' should come here")
        elif words:
            section.append(line)
    if section:
        yield section


def _read_scores(line: _Line) -> tuple[tuple[str, str], tuple[int, int]]:
    if not (found := _SCORES.fullmatch(" ".join(line.text.split()).strip("\u200e\u200f"))):
        detail = "the names and the score should come here, as in 'Ali : 0   Sara : 0'"
        raise MatchFileError(line.number, Problem.UNREADABLE, detail)
    return (found[1], found[3]), (int(found[2]), int(found[4]))


def _read_cells(
    header: _Header, number: int, score: tuple[int, int], rows: list[_Line]
) -> list[Cell]:
    cells: list[Cell] = []
    for row in rows:
        if position := _SET_POSITION.fullmatch(row.words):
            cells.append(_set_position(row.number, position[1]))
            continue
        for cell in cells_of(row.number, row.text if row.text.isascii() else _latin(row.text)):
            if cell.kind == "win" and (held := header.tags.get(tags.last_play(number))):
                cells += cells_of(*held)
            cells.append(cell)
            # Whatever follows the end of the match is a signature or a footer. A result beside
            # the last play takes the free column, which may be the loser's.
            before = score[cell.column] if cell.alone else max(score)
            if cell.kind == "win" and 0 < header.length <= before + _points(cell):
                return cells
    return cells


def _latin(row: str) -> str:
    # Fenced in, because `plain` strips and the indentation tells the columns apart.
    return plain(f"|{row}|")[1:-1]


def _set_position(line: int, text: str) -> Cell:
    """Capitals are the left player. The cube follows as a power of two, negative if theirs."""
    try:
        if not (found := _POSITION.fullmatch(text)):
            raise ValueError("it must be 26 letters and dashes")
        board = read_letters(found[1])
    except ValueError as error:
        detail = f"the position that is set up cannot be read: {error}"
        raise MatchFileError(line, Problem.UNREADABLE, detail) from None
    power = int(found[2] or 0)
    return setup(board, Cube(1 << abs(power), int(power > 0) if power else None), line)


def _winner(game: WrittenGame) -> Cell | None:
    return next((cell for cell in game.cells if cell.kind == "win"), None)


def _points(win: Cell) -> int:
    return int(found[0]) if (found := _NUMBER.search(win.text)) else 0


def _stops_short(game: WrittenGame, last_row: str) -> bool:
    """Whether an unfinished game, whose last row has no line end, was cut and not adjourned."""
    return not game.cells or len(last_row) > _MAX_LINE or bool(_OPEN_ROW.fullmatch(last_row))


def _own(header: _Header, transcript: Transcript, end: int) -> Transcript:
    """Sites do export matches that were left unfinished. Only our own files say so."""
    last, count = transcript.games[-1], len(transcript.games)
    if not header.says(tags.ENDING, tags.UNFINISHED):
        if not (win := _winner(last)):
            raise cut_off(end, f"before the end of game {count}")
        if not transcript.ending and last.score[win.column] + _points(win) < header.length:
            raise cut_off(end, f"after game {count}, before the end of the match")
    first, second = (header.tag(name) or "" for name in tags.PLAYERS)
    return transcript._replace(names=(first, second), refereed=True)


def _is_money_game(header: _Header, games: list[WrittenGame]) -> bool:
    """Galaxy writes one as a match to the highest stake. Its real matches are of odd lengths."""
    win = _winner(games[0])
    alone = len(games) == 1 and games[0].score == (0, 0)
    even = header.length % 2 == 0
    below = win is not None and _points(win) < header.length
    return header.says("Site", "backgammongalaxy") and alone and even and below
