"""The `; [Name "value"]` comments above a match. Ours carry what the format cannot say."""

import json
import re

RULES = "Rules"
PLAYERS = ("Player 1", "Player 2")
ENDING = "Ending"
SECRET = "DiceSecret"
SEED = "DiceSeed"
FIRST_ROLL = "FirstRoll"
VARIATION = "Variation"
JACOBY = "Jacoby"
BEAVER = "Beaver"

UNFINISHED = "unfinished"

_TAG = re.compile(r'[;#] ?\[(?P<name>[^"\]]{1,40}) (?P<value>".*")\]')


def last_play(game: int) -> str:
    """The tag of a game's winning play, where the columns leave it out."""
    return f"LastPlay {game}"


def write_tag(name: str, value: str) -> str:
    quoted = json.dumps(value, ensure_ascii=False)
    # Some editors break lines at these too.
    quoted = re.sub("[\x7f-\x9f\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", quoted)
    return f"; [{name} {quoted}]"


def read_tag(line: str) -> tuple[str, str] | None:
    if not (found := _TAG.fullmatch(line.strip())):
        return None
    try:
        value: str = json.loads(found["value"])
    except ValueError:
        # Other programs do not escape their quotes.
        value = found["value"][1:-1]
    return found["name"], value.encode(errors="replace").decode()
