"""The data that buttons carry: `CODE:FIELD:FIELD`.

Buttons stay in chats for ever, so a code and its fields never change their meaning.
Data that ends in `@LANGUAGE` is answered in that language rather than in the chat's.
"""

import re
from string import ascii_lowercase, ascii_uppercase

from msgspec.structs import replace

from bot.posts import Key, Post
from engine import commands as do
from engine.notation import Leg
from engine.robot.levels import LEVELS
from engine.rules import RULE_SETS
from engine.turn import Move
from service.ids import ID_PATTERN
from service.tables.preferences import Preferences
from service.talk.lines import PHRASES
from texts import lesson
from texts.book import PAGES
from texts.catalogue import LANGUAGES, Language
from texts.glossary import SUBJECTS, TERMS


class Button:
    def __init__(self, code: str, *fields: str) -> None:
        self._code = code
        self._fields = fields
        self.pattern = re.compile(":".join([code, *(f"({field})" for field in fields)]))

    def ending_in(self, value: str) -> "Button":
        """Matches the data whose last field has this value, and leaves that field out."""
        narrower = Button(self._code, *self._fields[:-1])
        narrower.pattern = re.compile(f"{narrower.pattern.pattern}:{re.escape(value)}")
        return narrower

    def __call__(self, label: str, *values: object) -> Key:
        return Key(label, ":".join([self._code, *map(str, values)]))


def _one_of(*values: object) -> str:
    return "|".join(map(str, values))


ANSWERS: dict[str, do.PlayerCommand] = {
    "undo": do.Undo(),
    "confirm": do.Confirm(),
    "roll": do.RollDice(),
    "double": do.Double(),
    "take": do.Take(),
    "pass": do.Pass(),
    "accept": do.Accept(),
    "decline": do.Decline(),
}
RESIGNATIONS: dict[str, do.PlayerCommand] = {
    "1": do.Resign(1),
    "2": do.Resign(2),
    "3": do.Resign(3),
    "match": do.Concede(),
}

_TABLE = ID_PATTERN
_QUESTION = "[0-9]{1,6}"
_OWNER = "[0-9]{1,17}"
_TYPED_TERM = "[a-z0-9]{1,12}"
_PAIRING = "[0-9]{1,2}-[0-9]{1,3}"
_POINT = "(?:1?[0-9]|2[0-5])"
_ROUTE = rf"{_POINT}(?:\.{_POINT}){{1,4}}"

MOVE = Button("m", _TABLE, _QUESTION, _ROUTE)
ANSWER = Button("a", _TABLE, _QUESTION, _one_of(*ANSWERS))
TYPED = Button("typed", _TABLE, _QUESTION, _one_of(*ANSWERS, "(?:[A-Z][A-Za-z]){1,4}"))
EXPLAIN = Button("why", _TABLE)
HINT = Button("hint", _TABLE)
REVIEW = Button("review", _TABLE)
REMATCH = Button("rematch", _TABLE)
BRING_UP = Button("show", _TABLE)
TOUCH = Button("touch", _TABLE, "on|off")
ASK_RESIGN = Button("resigning", _TABLE)
KEEP_PLAYING = Button("play-on", _TABLE)
STOP_WATCHING = Button("unwatch", _TABLE)
SHARE = Button("share", _TABLE)

TALK = Button("talk", _TABLE)
TALK_BACK = Button("talk-back", _TABLE)
"""Under an opponent's words. It is also what tells that a reply is to those."""
PHRASE = Button("phrase", _TABLE, _one_of(*PHRASES))
SEND_DRAFT = Button("send", _TABLE, ID_PATTERN, "once|always")
TALK_SETTING = Button("talking", _TABLE, "mute|unmute|allow|ask-first|block")
REPORT = Button("report", _TABLE, f"{ID_PATTERN}|-")
UNBLOCK = Button("unblock", _OWNER, "[0-9a-f]{16}")

JOIN = Button("join", _TABLE)
JOIN_REVISED = Button("join", _TABLE, "[0-9]{1,6}")
UNFOLD = Button("unfold", _TABLE, "[01]")
CHOOSE = Button("choose", _TABLE, _TYPED_TERM)
CANCEL = Button("cancel", _TABLE)
DECLINE = Button("decline", _TABLE)
LEVEL = Button("level", _TABLE, _one_of(*LEVELS))

TOP = Button("top", "season|all", "[0-9]{1,5}")
TOP_FILE = Button("top-file", "season|all")
GROUP_PAGE = Button("group", "main|terms|season|zone")
GROUP_SETTING = Button("set", "[a-z_]{1,30}", "[a-z0-9]{1,12}")

TOURNAMENT = Button("cup", ID_PATTERN, "[a-z-]{1,12}")
TOURNAMENT_TERM = Button("cup-term", ID_PATTERN, _TYPED_TERM)
START_AT = Button("cup-at", _OWNER, ID_PATTERN, "[0-3]")
READY = Button("ready", ID_PATTERN, _PAIRING)
RULING = Button("ruling", ID_PATTERN, _PAIRING, "open|extend|[0-9]{1,3}")
"""Opens the controls of a match."""
ORDER = Button(
    "rule", ID_PATTERN, "extend|award|replay|remove", _PAIRING, "[0-9]{1,3}", "ask|[0-9a-f]{8}"
)
TOURNAMENT_LIST = Button("cup-list", ID_PATTERN, "results|players", "[0-9]{1,3}")

LINE = Button("line", "join|leave|ready")
GIVE_UP = Button("give-up", _TABLE)
"""Confirms `/team stop`."""
VOTE = Button("vote", _TABLE, _QUESTION, _one_of(*ANSWERS, "[0-9]{1,4}"))
TRY = Button("try", _TABLE, _QUESTION, "[0-9a-f]{10}", "(?:[A-Z][A-Za-z]){0,4}!?")
"""A step on a voter's own board: the team's key and the legs so far. A `!` proposes them."""

RESIGN = Button("resign", _OWNER, _TABLE, _QUESTION, _one_of(*RESIGNATIONS))
CONFIRMING = Button("confirming", _OWNER, "on|off")
TOUCHING = Button("touching", _OWNER, "on|off")
PREFERENCE = Button("prefer", _OWNER, _one_of(*Preferences.__struct_fields__), "on|off")
FORGET = Button("forget", _OWNER)
NEVER_MIND = Button("never-mind", _OWNER)

LANGUAGE = Button("language", _one_of(*LANGUAGES), "welcome|help|card|choice|greeting")
MENU = Button("menu", "robot|challenge|random|rules|glossary|lesson")
PAGE = Button("page", _one_of("contents", *(page.key for page in PAGES)))
OPEN_PAGE = Button("read", _one_of(*(page.key for page in PAGES)))
QUESTION = Button("question", "[a-z0-9-]{1,40}")
OTHERS = Button("others", r"[0-9a-f]{8}(?:\.[0-9a-f]{8}){0,4}")
LESSON = Button("lesson", lesson.CODE_PATTERN)
GLOSSARY = Button("subjects")
SUBJECT = Button("subject", _one_of(*SUBJECTS), "[0-9]{1,2}")
TERM = Button("term", _one_of(*(term.key for term in TERMS)))
MISTAKE = Button("mistake", f"{ID_PATTERN}(?:-[0-9]{{1,2}})?", "[01]", "[0-2]")
STUDY = Button("study", "deeper|play", _one_of(*RULE_SETS), "[A-Za-z0-9+/]{14}:[A-Za-z0-9+/]{12}")
WHICH_MATCH = Button("which", _OWNER, ID_PATTERN, "[0-9]{1,2}")
HISTORY = Button("history", _OWNER, "[0-9]{1,4}")
PAST_MATCH = Button("past", _OWNER, _TABLE, "[0-9]{1,4}")
EXPORT = Button("export", _TABLE)
REPLAY = Button("replay", _TABLE)
TUTOR = Button("tutor", _OWNER, "on|off")
PUZZLE = Button("puzzle")
SOLVE = Button("solve", ID_PATTERN, f"{_ROUTE}|undo|confirm|roll|double|take|pass")
DAILY = Button("daily", "on|off")
NEWS = Button("news", _OWNER, "on|off")

_ANYONE = "-?[0-9]{1,17}|g[0-9a-f]{32}"
PENALTY = Button("penalty", "ban|unban|end|refund", _ANYONE)
COMPLAINT = Button("complaint", f"{_TABLE}-[01]", "file|dismiss")
ANNOUNCE = Button("announce", ID_PATTERN, "players|groups|stop")
CHECK = Button("check", ID_PATTERN)
"""On a message of `takhteh check --live`, which answers the tap itself."""


def in_language(post: Post, language: Language) -> Post:
    """The same post, with buttons that are answered in this language."""

    def marked(key: Key) -> Key:
        return replace(key, data=f"{key.data}@{language}") if key.data else key

    return replace(post, rows=tuple(tuple(map(marked, row)) for row in post.rows))


def split_language(data: str) -> tuple[str, Language | None]:
    """A button's own data, and the language that `in_language` has added to it."""
    for language in LANGUAGES:
        if data.endswith(f"@{language}"):
            return data.removesuffix(f"@{language}"), language
    return data, None


def route(move: Move) -> str:
    return ".".join(map(str, (move.source, *move.via, move.target)))


def move_of(route: str) -> Move:
    source, *via, target = map(int, route.split("."))
    return Move(source, target, tuple(via))


def legs_code(legs: tuple[Leg, ...]) -> str:
    """Two capitals a leg, A for off to Z for the bar. Where it hits, the second is lower case."""
    return "".join(
        ascii_uppercase[source] + (ascii_lowercase if hit else ascii_uppercase)[target]
        for source, target, hit in legs[:4]
    )


def legs_from(code: str) -> tuple[Leg, ...]:
    return tuple(
        Leg(ascii_uppercase.index(source), ascii_uppercase.index(target.upper()), target.islower())
        for source, target in zip(code[::2], code[1::2], strict=True)
    )
