"""Finds the ID of a position in whatever was pasted along with it."""

import re
from contextlib import suppress
from typing import Literal, NamedTuple
from urllib.parse import unquote

from engine.notation import plain
from engine.position import BAR
from engine.position_id import position_id, read_position_id

_QUOTE = re.compile("[`'\"“”«»]")
_HYPHEN = re.compile("[‐‑‒−]")
# What an em dash and an en dash may have been, before a keyboard or a web site joined hyphens.
_JOINED = (("--", "-"), ("--", "--"), ("---", "--"), ("-", "-"))

_XGID = re.compile(
    r"(?P<label>(?i:xgid)\s*[=:\s]\s*)?(?<![-—–A-Za-z])(?P<board>[-—–a-pA-P]{8,26})"
    r"(?P<fields>(?::[-—–]?[0-9DBR]+)+|(?(label)|(?!)))"
)
_OGID = re.compile(
    r"(?<![0-9a-z])[0-9a-p]{0,20}:[0-9a-p]{0,20}:[BWND?][0-9]{1,2}[OTPN]:[0-9]{0,2}:[WB]\b"
    r"(?::[0-9A-Z]{0,5}){0,6}"
)
_DIGIT = "[A-Za-z0-9+/]"
_POSITION_ID = re.compile(rf"(?<![@#_])(?<!{_DIGIT}){_DIGIT}{{14}}(?!{_DIGIT})")
_LABEL = re.compile(
    r"(?<![a-z])(?:(?:gnu ?backgammon|gnu ?bg)(?:[- _]?id)?|position[- _]?id) *[:= ]\s*",
    re.IGNORECASE,
)
_MATCH_LABEL = re.compile(rf"match[- _]?id *[:= ]\s*({_DIGIT}+)", re.IGNORECASE)
# Of nearly the right length too, so that a Match ID that lost a letter is not passed over.
_NEXT_WORD = re.compile(rf"[\s:,;]+({_DIGIT}{{8,13}})(?!{_DIGIT})")
# A label in some other language.
_SOON_AFTER = re.compile(rf"\s[^:=|0-9]{{0,60}}[:=] *({_DIGIT}{{12}})(?!{_DIGIT})")


class Found(NamedTuple):
    kind: Literal["xgid", "ogid", "gnubg"]
    identifier: str
    """Not yet checked. For GNU Backgammon it is the Position ID."""
    rest: str
    """The text after it."""
    match_id: str = ""
    certain: bool = True
    """False if it is only the best guess at what was meant for an ID."""


def find(text: str) -> Found | None:
    """The first ID of the first kind that the text holds. Programs copy several of one position."""
    text = _HYPHEN.sub("-", _QUOTE.sub(" ", plain(unquote(text))))
    xgids = [_xgid(found) for found in _XGID.finditer(text)]
    if xgid := next((found for found in xgids if found.certain), None):
        return xgid
    if ogid := _OGID.search(text):
        return Found("ogid", ogid[0], text[ogid.end() :])
    candidates = [found for found in _POSITION_ID.finditer(text) if not _is_a_word(found[0])]
    if board := next((found for found in candidates if _is_playable(found[0])), None):
        return _gnubg(text, board[0], board.end(), certain=True)
    if xgids or re.match(r"xgid\b", text, re.IGNORECASE):
        return Found("xgid", "", "", certain=False)
    if candidates:
        labelled = bool(_LABEL.search(text))
        return _gnubg(text, candidates[0][0], candidates[0].end(), certain=labelled)
    text = _LABEL.sub(" ", text)
    first = re.search(r"[^\s:,;]+", text)
    return first and _gnubg(text, first[0], first.end(), certain=False)


def _xgid(found: re.Match[str]) -> Found:
    boards = (found["board"].replace("—", em).replace("–", en) for em, en in _JOINED)
    board = next((board for board in boards if len(board) == BAR + 1), "")
    fields = re.sub("[—–]", "-", found["fields"])
    certain = bool(fields and (board or found["label"]))
    return Found("xgid", board + fields, found.string[found.end() :], certain=certain)


def _gnubg(text: str, board: str, end: int, certain: bool) -> Found:
    beside = _NEXT_WORD.match(text, end)
    if beside and not _is_a_word(beside[1]):
        found: re.Match[str] | None = beside
    else:
        found = _SOON_AFTER.match(text, end)
        found = found if found and not _is_a_word(found[1]) else _MATCH_LABEL.search(text)
    if not found:
        return Found("gnubg", board, text[end:], certain=certain)
    return Found("gnubg", board, text[max(end, found.end()) :], found[1], certain)


def _is_a_word(text: str) -> bool:
    """An ID may be all capitals, but then it has the run of `A` that empty points leave."""
    usual_case = text.islower() or text.istitle() or text.isupper()
    return text.isalpha() and usual_case and "AAA" not in text


def _is_playable(text: str) -> bool:
    with suppress(ValueError):
        position = read_position_id(text)
        return not position.is_over and position_id(position) == text
    return False
