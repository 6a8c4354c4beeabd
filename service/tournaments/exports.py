"""A tournament as files: its results and standings, and all its matches in one archive."""

import io
import zipfile

from engine.tournaments.draw import Draw
from engine.tournaments.standings import standings
from service.spreadsheets import Cell, as_csv
from service.tables.records import export
from service.tables.table import Finished
from service.tables.tables import Tables
from service.tournaments import wording
from service.tournaments.tournament import Tournament
from texts.catalogue import Words


def spreadsheets(say: Words, tournament: Tournament, draw: Draw) -> dict[str, bytes]:
    def name(seed: int | None) -> str:
        return wording.name(say, tournament, seed) if seed else ""

    def headings(*columns: str) -> list[Cell]:
        return [say(f"tournament-column-{column}") for column in columns]

    results = [headings("round", "player", "opponent", "winner", "how", "for", "against")]
    for pairing in sorted(draw.pairings, key=lambda pairing: (pairing.round, pairing.number)):
        if result := pairing.result:
            first, second = pairing.players[0], pairing.opponent_of(pairing.players[0])
            how = say(f"tournament-by-{result.how}")
            names = name(first), name(second), name(result.winner)
            results.append([pairing.round, *names, how, *result.score])
    table = [headings("place", "player", "won", "lost", "tie-break", "margin", "note")]
    for number, (seed, *figures) in enumerate(standings(draw), 1):
        note = say("tournament-has-withdrawn") if seed in draw.withdrawn else ""
        table.append([number, name(seed), *figures, note])
    return {"results.csv": as_csv(results), "standings.csv": as_csv(table)}


async def archive(say: Words, tables: Tables, tournament: Tournament, draw: Draw) -> bytes:
    """The matches are named by their pairings, so that no player's name is a file's."""
    files = spreadsheets(say, tournament, draw)
    for pairing in draw.pairings:
        if isinstance(table := await tables.get(tournament.table_id(pairing.key)), Finished):
            files[f"round-{pairing.round}-match-{pairing.number + 1}.mat"] = export(table)[1]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in files.items():
            zipped.writestr(name, content)
    return packed.getvalue()
