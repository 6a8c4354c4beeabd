"""/puzzle, a group's daily puzzle, and /tutor."""

from bot import buttons
from bot.handlers.request import Request
from bot.posts import Post, post
from bot.responses import Response
from bot.views.puzzles import group_puzzles, puzzle_post
from engine.robot import available
from engine.robot.cube import CubeAction
from service.refusals import Denial, RefusedError

_ANSWERS: dict[str, CubeAction | None] = {
    "confirm": None,
    "roll": "roll",
    "double": "double",
    "take": "take",
    "pass": "pass",
}


async def puzzle(request: Request, _text: str = "") -> Response:
    if request.home.is_group:
        return await _in_group(request)
    learner = await request.club.puzzles.ask(request.visitor.person, request.nonce)
    return puzzle_post(request.say, learner)


async def daily(request: Request, group: str, name: str) -> Response:
    learner = await request.club.puzzles.ask_daily(request.visitor.person, group, name)
    return puzzle_post(request.say, learner)


async def tap_solve(request: Request, name: str, step: str) -> Response:
    puzzles, person = request.club.puzzles, request.visitor.person
    if step in _ANSWERS:
        return puzzle_post(request.say, await puzzles.answer(person, name, _ANSWERS[step]))
    move = None if step == "undo" else buttons.move_of(step)
    return puzzle_post(request.say, await puzzles.move(person, name, move))


async def switch_daily(request: Request, state: str) -> Response:
    request.must_be_admin("daily-admins-only")
    _check_coach(state)
    await request.claim_group_message()
    address = str(request.home) if state == "on" else None
    await request.club.puzzles.daily.switch(str(request.home.chat), address)
    return await _in_group(request)


async def _in_group(request: Request) -> Post:
    today = await request.club.puzzles.daily.get(str(request.home.chat))
    return group_puzzles(request.say, today, request.services.links)


async def tutor(request: Request, _text: str) -> Response:
    return _tutor(request, await request.club.tutor.is_on(request.visitor.person))


async def switch_tutor(request: Request, owner: str, state: str) -> Response:
    request.must_be(owner)
    _check_coach(state)
    await request.club.tutor.switch(owner, state == "on")
    return _tutor(request, state == "on")


def _tutor(request: Request, is_on: bool) -> Post:
    say, (state, other) = request.say, ("on", "off") if is_on else ("off", "on")
    switch = buttons.TUTOR(say(f"button-tutor-{other}"), request.visitor.person, other)
    return post(say, say(f"tutor-{state}"), rows=[[switch]])


def _check_coach(state: str) -> None:
    if state == "on" and not available():
        raise RefusedError(Denial.NO_COACH)
