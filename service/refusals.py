"""Why the service says no."""

from enum import StrEnum

from engine.refusals import Refusal
from engine.robot.review import Mistake


class Denial(StrEnum):
    NO_SUCH_TABLE = "no-such-table"
    NOT_SEATED = "not-seated"
    STALE = "stale"
    LATE = "late"
    ALREADY_SEATED = "already-seated"
    OWN_CHALLENGE = "own-challenge"
    SEAT_TAKEN = "seat-taken"
    SEAT_RESERVED = "seat-reserved"
    CHALLENGE_EXPIRED = "challenge-expired"
    CHALLENGE_WITHDRAWN = "challenge-withdrawn"
    TERMS_CHANGED = "terms-changed"
    NOT_YOUR_CHALLENGE = "not-your-challenge"
    OPPONENT_GONE = "opponent-gone"
    TOO_MANY_CHALLENGES = "too-many-challenges"
    WRONG_TOPIC = "wrong-topic"
    ADMINS_START_GAMES = "admins-start-games"
    ADMINS_START_TOURNAMENTS = "admins-start-tournaments"
    ROLE_UNKNOWN = "role-unknown"
    GROUP_FULL = "group-full"
    TERMS_LOCKED = "terms-locked"
    NOT_AN_ORGANISER = "not-an-organiser"
    NO_LATECOMERS = "no-latecomers"
    REMOVED = "removed"
    BANNED = "banned"
    HAS_WITHDRAWN = "has-withdrawn"
    NOT_IN_LINE = "not-in-line"
    LINE_CLOSED = "line-closed"
    LINE_FULL = "line-full"
    VOTE_CLOSED = "vote-closed"
    OTHER_TEAM = "other-team"
    WHOLE_PLAY = "whole-play"
    TEAM_BUSY = "team-busy"
    SEAT_NOT_FREE = "seat-not-free"
    YOU_HAVE_BLOCKED = "you-have-blocked"
    NOBODY_TO_HEAR = "nobody-to-hear"
    TALK_OVER = "talk-over"
    LINE_TOO_LONG = "line-too-long"
    PHRASES_ONLY = "phrases-only"
    MEDIA_NOT_CARRIED = "media-not-carried"
    TOO_MUCH_TALK = "too-much-talk"
    TOO_MANY_COMPLAINTS = "too-many-complaints"
    PRIVATE_MATCH = "private-match"
    TOO_MANY_REVIEWS = "too-many-reviews"
    HINT_AGAINST_PERSON = "hint-against-person"
    NOTHING_TO_REVIEW = "nothing-to-review"
    TOURNAMENT_OVER = "tournament-over"
    TOURNAMENT_BEGUN = "tournament-begun"
    TOURNAMENT_FULL = "tournament-full"
    TOO_FEW_ENTRANTS = "too-few-entrants"
    TOO_MANY_TOURNAMENTS = "too-many-tournaments"
    NOT_ENTERED = "not-entered"
    MATCH_DECIDED = "match-decided"
    NO_COACH = "no-coach"
    TOO_MANY_HINTS = "too-many-hints"
    LIVE_POSITION = "live-position"
    BLUNDER = "blunder"
    PUZZLE_CLOSED = "puzzle-closed"
    PUZZLE_ANSWERED = "puzzle-answered"


class RefusedError(Exception):
    """Nothing was changed. `players` are those whom it concerns: a name and a robot level each."""

    def __init__(self, why: Denial | Refusal, *players: tuple[str, int], count: int = 0) -> None:
        super().__init__(why)
        self.why = why
        self.players = players
        self.count = count


class BlunderError(RefusedError):
    """The tutor stops a play, once."""

    def __init__(self, blunder: Mistake) -> None:
        super().__init__(Denial.BLUNDER)
        self.blunder = blunder
