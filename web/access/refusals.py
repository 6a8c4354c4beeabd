"""Why the site says no, before the service is even asked."""

from http import HTTPStatus
from typing import Literal

from service import wording
from service.refusals import Denial, RefusedError
from texts.catalogue import Words
from texts.direction import left_to_right

Why = Literal[
    "forged",
    "outdated",
    "no-cookie",
    "too-fast",
    "too-many-games",
    "chat-challenge",
    "robot-table",
    "unreadable",
    "no-replay",
    "no-secret",
]


class TurnedAwayError(Exception):
    def __init__(self, why: Why, detail: str = "") -> None:
        super().__init__(why)
        self.why = why
        self.detail = detail


def in_words(say: Words, error: TurnedAwayError | RefusedError) -> str:
    # The chat's words for a bystander point to a command.
    if isinstance(error, RefusedError) and error.why != Denial.NOT_SEATED:
        return wording.refusal(say, error)
    detail = error.detail if isinstance(error, TurnedAwayError) else ""
    return say(f"web-refused-{error.why}") + (f" {left_to_right(f'({detail})')}" if detail else "")


def status_of(error: TurnedAwayError | RefusedError) -> HTTPStatus:
    if error.why == "unreadable":
        return HTTPStatus.BAD_REQUEST
    too_many = error.why in ("too-fast", "too-many-games", Denial.TOO_MANY_CHALLENGES)
    return HTTPStatus.TOO_MANY_REQUESTS if too_many else HTTPStatus.FORBIDDEN
