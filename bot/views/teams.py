"""A team game: its card, the group's board with the votes, and a voter's own board."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot import buttons, labels
from bot.messengers.links import Links
from bot.posts import Key, Post, bold, code, in_rows, moment, post
from bot.views.board import names_line, outcome
from bot.views.keyboards import ROWS, answer_label, move_rows, seal_key
from bot.views.scenes import seen_from
from bot.views.time_left import duration
from engine import choices
from engine.match import Moving
from engine.notation import legs_of
from engine.steps import Step
from service.group_games.ballots import Ballot, Option, Roster
from service.tables.preferences import Preferences
from service.tables.table import Begun, Challenge, Running
from service.wording import name_of, terms_line
from texts import narration
from texts.catalogue import Words
from texts.direction import told_apart

_OFFERED = 6


def team_card(say: Words, table: Challenge, links: Links) -> Post:
    if table.closed:
        return post(say, say(f"card-{table.closed}"))
    name = name_of(say, table.seats[0])
    lines = [bold(f"👥 {say('team-card', name=name)}"), terms_line(say, table), "", say("team-how")]
    for messenger, link in links.on_every_messenger(say, f"team-{table.id}").items():
        lines += f"{messenger}:", link
    return post(say, *lines, rows=[[seal_key(say, table.commitment)]])


def give_up_question(say: Words, table_id: str, person: str) -> Post:
    give_up = replace(buttons.GIVE_UP(f"🏳️ {say('button-resign')}", table_id), style="danger")
    keep = buttons.NEVER_MIND(say("button-keep-playing"), person)
    return post(say, say("team-give-up-question"), rows=[[give_up], [keep]])


def how_to_accept(say: Words, table: Challenge, links: Links) -> Post:
    command = code(f"/team@{links.messenger.username} {table.id}")
    key = Key(f"👥 {say('button-team-choose-group')}", url=links.add_to_group(f"team-{table.id}"))
    return post(
        say,
        bold(f"👥 {say('team-card', name=name_of(say, table.seats[0]))}"),
        terms_line(say, table),
        "",
        say("team-accept"),
        command,
        rows=[[key] if links.messenger.has_group_links else []],
    )


def team_board(
    say: Words,
    table: Begun,
    side: int,
    ballot: Ballot | None,
    roster: Roster,
    own_board: str,
    ends: float | None,
    now: float,
) -> Post:
    """`own_board` links to a voter's own. `ends` is when the vote does, by the host's clock."""
    match, scene = table.match, seen_from(say, table, side, Preferences())
    lines = [names_line(say, table), "", *outcome(say, table, side)]
    explain = buttons.EXPLAIN(say("button-explain"), table.id)
    if match.waiting_for != side:
        return post(say, *lines, *_praise(say, roster, side), rows=[[explain]], scenes=[scene])

    counts = dict(zip(ballot.options, ballot.counts, strict=True)) if ballot else {}
    keys = []
    if match.moving:
        leading = sorted(counts, key=lambda option: -counts[option])[:_OFFERED]
        for index, option in enumerate(counts):
            if option in leading and counts[option]:
                label = f"{say.number(index + 1)}) {option_in_words(say, option)}"
                lines.append(say("team-votes", option=label, count=counts[option]))
                label = label if labels.fit([label]) else say.number(index + 1)
                keys.append(buttons.VOTE(label, table.id, match.question, index))
        keys.append(Key(f"🎲 {say('button-team-own-board')}", url=own_board))
    else:
        for choice in choices.answers(match, side):
            label = answer_label(say, choice.name)
            lines.append(say("team-votes", option=label, count=counts.get(choice.name, 0)))
            keys.append(buttons.VOTE(label, table.id, match.question, choice.name))
    if ballot and ends:
        left = say("team-at-most", time=duration(say, max(ends - now, 1)))
        lines.append(say.html("team-ends", count=len(ballot.votes), ends=moment(ends, "r", left)))
    if not ballot:
        lines.append(say("team-propose" if match.moving else "team-vote"))
    return post(say, *lines, rows=[*in_rows(keys, 1), [explain]], scenes=[scene])


def option_in_words(say: Words, option: Option) -> str:
    return say(f"button-{option}") if isinstance(option, str) else narration.play(say, option)


def _praise(say: Words, roster: Roster, side: int) -> Iterator[str]:
    best = [merit for merit in roster.merits or () if roster.voters[merit.voter].side == side]
    if best:
        yield from ("", bold(f"🎓 {say('team-best')}"))
    names = told_apart({voter.person: voter.name for voter in roster.voters})
    for medal, merit in zip("🥇🥈🥉", best, strict=False):
        name = narration.player_name(say, names[roster.voters[merit.voter].person], 0)
        yield f"{medal} {say('team-merit', name=name, best=merit.best, votes=merit.votes)}"


def voters_board(
    say: Words, table: Running, key: str, steps: tuple[Step, ...], liked: Preferences
) -> Post:
    """Nothing is stored of it: each button carries the steps so far."""
    moving = table.match.moving
    assert moving
    match = replace(table.match, phase=Moving(moving.roll, (steps,) if steps else ()))

    def button(label: str, made: tuple[Step, ...], mark: str = "") -> Key:
        legs = buttons.legs_code(legs_of(made))
        return buttons.TRY(label, table.id, match.question, key, legs + mark)

    def moved(label: str, route: str) -> Key:
        return button(label, steps + match.moves[buttons.move_of(route)])

    last_row = [button(answer_label(say, "undo"), ())] if steps else []
    if not match.moves:
        last_row.append(
            replace(button(f"✅ {say('button-team-propose')}", steps, "!"), style="success")
        )
    lines: list[str] = [bold(say("team-own-board", roll=narration.roll_name(say, moving.roll)))]
    if steps:
        lines.append(say("so-far", play=narration.play(say, steps)))
    scene = seen_from(say, replace(table, match=match), table.side_on_turn, liked)
    return post(
        say, *lines, rows=[*move_rows(say, match.moves, moved, ROWS - 1), last_row], scenes=[scene]
    )
