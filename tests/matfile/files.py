"""Small files of each dialect, and matches written out in the formats that we only read."""

import gzip
import json
import struct
import zlib
from pathlib import Path

from engine.boards import write_counts
from engine.matfile import MatchFileError, read_match
from engine.record import Beavered, Doubled, Passed, Played, Rolled, Took, position_after

INPUTS = Path(__file__).parent / "inputs"


def sample(name, *edits):
    """`edits` are pairs of an old text and a new one."""
    text = (INPUTS / name).read_text()
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text.encode()


def outcome_of(data):
    try:
        return read_match(data)
    except MatchFileError as error:
        return error


def refusal(data):
    error = outcome_of(data)
    assert isinstance(error, MatchFileError)
    return error


def course(record):
    """All that happened, without the order of dice and steps, which formats do not keep."""
    return [
        (
            game.score,
            game.crawford,
            game.result,
            list(game.cubes()),
            [(type(e), e.side, sorted(getattr(e, "roll", ())), at) for e, at in game.replay()],
        )
        for game in record.games
    ]


def xg_record(kind, *fields):
    record = bytearray(2560)
    record[8] = kind
    for offset, layout, *values in fields:
        struct.pack_into(f"<{layout}", record, offset, *values)
    return bytes(record)


def xg_file(stream):
    return b"RGMH".ljust(8232, b"\0") + zlib.compress(stream)


def as_xg(record):
    names = [
        (at, "258s", n.encode("utf-16-le")) for at, n in zip((880, 1138), record.names, strict=True)
    ]
    records = [xg_record(0, *names, (92, "i", record.length or 99999))]
    for game in record.games:
        records.append(xg_record(1, (12, "ii?", *game.score, game.crawford)))
        cubes = [(v.bit_length() - 1) * (-1 if owner else 1) for v, owner in game.cubes()]
        for index, (entry, before) in enumerate(game.replay()):
            player = 1 - 2 * entry.side
            if isinstance(entry, Doubled):
                answers = {Passed: 0, Took: 1, Beavered: 2}
                answer = answers.get(type([*game.entries, None][index + 1]), -1)
                records.append(xg_record(2, (12, "3i", player, 1, answer), (32, "i", cubes[index])))
            elif isinstance(entry, Played | Rolled):
                boards = before.flipped() if entry.side else before, position_after(entry, before)
                counts = (9, "52b", *write_counts(boards[0]), *write_counts(boards[1]))
                dice = (100, "3i", *entry.roll, cubes[index])
                records.append(xg_record(3, counts, (64, "i", player), dice))
        if result := game.result:
            records.append(xg_record(4, (24, "2i", 1 - 2 * result.winner, result.points)))
    return xg_file(b"".join(records))


def smile(value):
    match value:
        case dict():
            pairs = (bytes([0x7F + len(key)]) + key.encode() + smile(v) for key, v in value.items())
            return b"\xfa" + b"".join(pairs) + b"\xfb"
        case list():
            return b"\xf8" + b"".join(map(smile, value)) + b"\xf9"
        case bool():
            return bytes([0x22 + value])
        case int():
            return bytes([0x24, 0x80 + (2 * value if value >= 0 else -2 * value - 1)])
    return bytes([(0x3F if value.isascii() else 0x7E) + len(value.encode())]) + value.encode()


def bgf_file(body):
    header = json.dumps({"format": "BGF", "version": "1.0", "compress": True, "useSmile": True})
    return header.encode() + b"\n" + gzip.compress(b":)\n\0" + body, 1)


def bgf_move(entry):
    dice, pairs = [{Doubled: 1, Took: 2, Passed: 3}.get(type(entry), 5), 7], []
    if isinstance(entry, Played) and entry.steps:
        dice, pairs = entry.roll, [step[:2] for step in entry.steps]
    elif isinstance(entry, Played | Rolled):
        pairs = [entry.roll]
    sources, targets = map(list, zip(*[*pairs, *[(-1, -1)] * 4][:4], strict=True))
    player = 2 * entry.side - 1
    return {"player": player, "red": dice[0], "green": dice[1], "from": sources, "to": targets}


def as_bgf(record):
    start = [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2, 0, 0, 0, 0]
    games = [
        dict(zip(("scoreGreen", "scoreRed"), game.score, strict=True))
        | {"isCrawford": game.crawford, "initial": {"points": start}}
        | {"moves": [bgf_move(entry) for entry in game.entries]}
        for game in record.games
    ]
    keys = "nameGreen", "nameRed", "finalGreen", "finalRed", "matchlen", "games"
    values = *record.names, *record.games[-1].score_after, record.length, games
    return bgf_file(smile(dict(zip(keys, values, strict=True))))
