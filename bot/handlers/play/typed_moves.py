"""Makes a typed move or decision, on the one board that it is for: a game's or a puzzle's."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot import buttons
from bot.handlers.play import voting
from bot.handlers.play.finding import replied_id, replied_table, tables_at_hand
from bot.handlers.request import Request
from bot.posts import Key, Post, post
from bot.responses import Done, RefusalError, Response
from bot.views.puzzles import puzzle_post
from engine import referee
from engine.commands import PlayWritten
from engine.dice import Roll
from engine.match import Match
from engine.notation import Leg, legs_of
from engine.refusals import Reason, Refusal
from engine.steps import Stage
from engine.turn import Turn
from engine.written import fit_any
from service.learning.learners import Attempt
from service.refusals import RefusedError
from service.tables.table import Begun
from service.wording import name_of, names_at
from texts import narration, typed
from texts.catalogue import Words
from texts.direction import clean_name, isolated

Said = typed.Play | typed.Decision
Action = tuple[Leg, ...] | str
"""A play's legs, or the name of a decision."""
_PUZZLE = 0


class Board(NamedTuple):
    """A game in which it is the writer's turn, or their open puzzle."""

    id: str
    question: int
    """The match's, which counts from 1, or `_PUZZLE`."""
    label: str
    decisions: frozenset[str]
    roll: Roll | None
    moving: tuple[Turn, Stage] | None
    active: float
    """When the writer last acted in the game, or was given the puzzle."""

    @property
    def is_puzzle(self) -> bool:
        return self.question == _PUZZLE

    def action_for(self, said: Said) -> Action | Refusal:
        if isinstance(said, typed.Decision):
            return said.name if said.name in self.decisions else Refusal(Reason.NOT_NOW)
        if not self.moving:
            return Refusal(Reason.NOT_NOW)
        turn, stage = self.moving
        onward = fit_any(turn, stage, said.readings)
        if not isinstance(onward, Refusal):
            return legs_of(onward)
        # Someone who has tapped half of a play may well type all of it.
        afresh = fit_any(turn, turn.start, said.readings)
        return onward if isinstance(afresh, Refusal) else legs_of(afresh)

    def may_move_from(self, source: int | None) -> bool:
        return source is None or bool(self.moving and self.moving[1].position.mover[source])

    def takes(self, said: Said) -> bool:
        return not isinstance(self.action_for(said), Refusal)

    def likeliest(self, said: Said) -> Action:
        """What to try here even if it does not fit, so that the game or the puzzle says why."""
        action = self.action_for(said)
        return _first_reading(said) if isinstance(action, Refusal) else action


async def boards_of(request: Request) -> list[Board]:
    """The likeliest first. A reply means its own board alone."""
    person, say = request.visitor.person, request.say
    tables = await tables_at_hand(request)
    boards = [_game_board(say, table, person) for table in tables if table.is_turn_of(person)]
    if request.home.is_group:
        group = str(request.home.chat)
        boards += (_game_board(say, table, group) for table in tables if table.is_turn_of(group))
    if request.home.is_private and (attempt := await request.club.puzzles.open_attempt(person)):
        boards.append(_puzzle_board(say, attempt))
        boards.sort(key=lambda board: -board.active)
    replied = [board for board in boards if board.id == replied_id(request)]
    return replied if replied or await replied_table(request) else boards


def _game_board(say: Words, table: Begun, person: str) -> Board:
    side, match = table.seated(person), table.match
    decisions = frozenset(
        name
        for name, command in buttons.ANSWERS.items()
        if isinstance(referee.apply(match, side, command, table.dice), Match)
    )
    roll = match.moving.roll if match.moving else None
    label = say("which-board-game", name=name_of(say, table.seats[1 - side]))
    moving = (match.turn(roll), match.stage) if roll else None
    return Board(table.id, match.question, label, decisions, roll, moving, table.seats[side].active)


def _puzzle_board(say: Words, attempt: Attempt) -> Board:
    roll = attempt.puzzle.situation.roll
    decisions = frozenset(attempt.cube_actions or (("undo", "confirm") if attempt.taps else ()))
    moving = (attempt.turn, attempt.stage) if roll else None
    label = say("which-board-puzzle")
    return Board(attempt.puzzle.id, _PUZZLE, label, decisions, roll, moving, attempt.since)


def is_remark(play: typed.Play, boards: Sequence[Board]) -> bool:
    """Whether two small numbers speak of dice: they are the roll, or they are no legal move."""
    if not play.as_roll:
        return False
    return not any(b.takes(play) and sorted(b.roll or ()) != sorted(play.as_roll) for b in boards)


async def ask_about(request: Request, garbled: typed.Garbled, boards: Sequence[Board]) -> Post:
    """Names the word that is not known, and offers the move that the other words make."""
    say = request.say
    if not garbled.word:
        return post(say, say("refused-unreadable"))
    rows = []
    for board in boards:
        if garbled.guess and board.takes(garbled.guess):
            legs = board.likeliest(garbled.guess)
            assert not isinstance(legs, str)
            play = narration.legs_in_words(say, legs)
            label = say.joined(play, board.label) if len(boards) > 1 else play
            rows.append([_key(label, board, garbled.guess)])
    word = isolated(clean_name(garbled.word[:20]))
    return post(say, say("move-word-unknown", word=word), rows=rows)


async def move(request: Request, text: str) -> Response:
    """The command /move."""
    if not text:
        raise RefusalError(request.say("move-usage"))
    boards = await boards_of(request)
    match typed.read(text, {name for board in boards for name in board.decisions}):
        case typed.Play() | typed.Decision() as said:
            return await make(request, said, boards)
        case typed.Garbled() as garbled:
            raise RefusalError(await ask_about(request, garbled, boards))
        case _:
            raise RefusalError(request.say("refused-unreadable"))


async def decide(request: Request, name: str) -> Response:
    """A decision typed as a command, such as /roll."""
    return await make(request, typed.Decision(name), await boards_of(request))


async def make(request: Request, said: Said, boards: Sequence[Board]) -> Response:
    meant = [board for board in boards if board.takes(said)]
    if meant and boards[0].is_puzzle and boards[0] not in meant:
        # A wrong answer to the puzzle that is in sight must not be played in a game unasked.
        meant.insert(0, boards[0])
    if len(meant) > 1:
        rows = [[_key(board.label, board, said)] for board in meant]
        return post(request.say, request.say("which-board"), rows=rows)
    if board := next(iter(meant or boards), None):
        if board.moving and isinstance(said, typed.Play) and not meant:
            refusal = board.action_for(said)
            assert isinstance(refusal, Refusal)
            raise RefusedError(refusal)
        return await _do(request, board.id, board.question, board.likeliest(said))
    if not (tables := await tables_at_hand(request)):
        raise RefusalError(request.say("no-game"))
    return await _in_game(request, tables[0].id, None, _first_reading(said))


def _first_reading(said: Said) -> Action:
    return said.name if isinstance(said, typed.Decision) else said.readings[0]


def _key(label: str, board: Board, said: Said) -> Key:
    action = board.likeliest(said)
    code = action if isinstance(action, str) else buttons.legs_code(action)
    return buttons.TYPED(label, board.id, board.question, code)


async def tap_board(request: Request, name: str, question: str, code: str) -> Response:
    """The answer to "Which board?", or a move that was offered."""
    action = code if code in buttons.ANSWERS else buttons.legs_from(code)
    return await _do(request, name, int(question), action)


async def _do(request: Request, name: str, question: int, action: Action) -> Response:
    if question == _PUZZLE:
        return await _in_puzzle(request, name, action)
    return await _in_game(request, name, question, action)


async def _in_puzzle(request: Request, name: str, action: Action) -> Response:
    learner = await request.club.puzzles.take(request.visitor.person, name, action)
    return puzzle_post(request.say, learner)


async def _in_game(
    request: Request, table_id: str, question: int | None, action: Action
) -> Response:
    say, tables, visitor = request.say, request.club.tables, request.visitor
    before = await tables.need_match(table_id)
    if before.is_team_game:
        return await voting.typed_vote(request, before, question or before.match.question, action)
    side, match = before.seated(visitor.person), before.match
    if action == "roll" and side == match.waiting_for and match.moving:
        return post(say, say("rolls-itself"), narration.status(say, match, names_at(say, before)))
    command = buttons.ANSWERS[action] if isinstance(action, str) else PlayWritten(action)
    after = (await request.club.play.act(visitor, table_id, command, question)).match
    if request.home.is_private:
        # Their message has pushed the board up, so it is posted afresh below that.
        again = replace(visitor, request=f"{visitor.request}board")
        await tables.bring_up(again, table_id, str(request.home), request.screen)
    if not isinstance(action, str) and after.question == match.question and after.moving:
        return say("move-unfinished" if after.moves else "refused-nothing-left")
    return Done(say(f"toast-{action if isinstance(action, str) else 'confirm'}"))
