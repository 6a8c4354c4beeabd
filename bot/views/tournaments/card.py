"""The card of a tournament that has not begun."""

from collections.abc import Iterator

from bot import buttons
from bot.messengers.links import Links
from bot.posts import Key, Post, Row, bold, moment, post
from bot.views.terms import choices
from bot.views.tournaments.lines import TEXT, fitted, heading, listed, tournament_key
from engine.rules import MAX_LENGTH
from engine.tournaments.draw import FEWEST, FORMATS, MOST
from service.limits import MINUTE
from service.tournaments.tournament import READY_WITHIN, Plan, Tournament
from texts.catalogue import Words
from texts.direction import isolated
from texts.zones import USUAL_ZONES, in_words, zone_label

_USUAL_CAPS, _USUAL_ROUNDS = (8, 16, 32), (3, 5, 7)


def invitation(say: Words, tournament: Tournament, links: Links) -> Post:
    """To be forwarded anywhere. It has only links, which work wherever a copy of it stands."""
    plan = tournament.plan
    found = links.on_every_messenger(say, f"enter-{tournament.id}-shared")
    lines = [*heading(say, tournament), *([start_line(say, plan)] if plan.starts else [])]
    lines += "", say(f"tournament-about-{plan.format}"), "", say("tournament-join-here")
    lines += (line for name, link in found.items() for line in (f"{name}:", link))
    join = say("button-tournament-join")
    keys = [Key(f"✅ {say.joined(join, name)}", url=link) for name, link in found.items()]
    return post(say, *lines, rows=[keys])


def card(say: Words, tournament: Tournament) -> Post:
    return post(say, *fitted(_lines(say, tournament), TEXT), rows=_keyboard(say, tournament))


def start_line(say: Words, plan: Plan) -> str:
    """Telegram shows a moment in its reader's zone, but not by the Solar Hijri calendar."""
    assert plan.starts
    zone = plan.zone or USUAL_ZONES[say.language]
    told = say(
        "tournament-time", moment=in_words(say, plan.starts, zone), zone=zone_label(say, zone)
    )
    time = moment(plan.starts, "wDt", told) if say("has-app-dates") == "yes" else told
    return say.html("tournament-starts", time=time)


def _lines(say: Words, tournament: Tournament) -> Iterator[str]:
    plan, names = tournament.plan, [isolated(name) for name in tournament.names]
    yield from heading(say, tournament)
    if tournament.organiser.name:
        yield say("tournament-organiser", name=isolated(tournament.organiser.name))
    if plan.starts:
        yield start_line(say, plan)
        yield from [say("tournament-weekly")] if plan.weekly else []
    elif tournament.postponed:
        yield bold(say("tournament-postponed"))
    pace = "live" if plan.terms.is_live else "correspondence"
    yield from ("", say(f"tournament-about-{plan.format}"))
    yield from (say(f"tournament-about-{pace}", minutes=READY_WITHIN // MINUTE), "")
    if names:
        yield bold(say("tournament-entrants", count=len(names), most=plan.most))
        yield from listed(say, names)
    else:
        yield say("tournament-nobody-yet", fewest=FEWEST, most=plan.most)


def _keyboard(say: Words, tournament: Tournament) -> Iterator[Row]:
    def key(emoji: str, action: str) -> Key:
        label = f"{emoji} {say(f'button-tournament-{action}')}"
        return buttons.TOURNAMENT(label, tournament.id, action)

    yield [key("✅", "join"), key("🚪", "leave"), key("📤", "share")]
    if tournament.unfolded:
        yield from _choices(say, tournament)
    yield [
        key("▶️", "start"),
        key("⚙️", "fold" if tournament.unfolded else "terms"),
        buttons.TOURNAMENT(f"✖️ {say('button-cancel')}", tournament.id, "ask-cancel"),
    ]


def _choices(say: Words, tournament: Tournament) -> Iterator[Row]:
    def key(label: str, word: str, chosen: bool = False) -> Key:
        return buttons.TOURNAMENT_TERM(f"✓ {label}" if chosen else label, tournament.id, word)

    plan = tournament.plan
    yield [key(say(f"format-{name}"), name, name == plan.format) for name in FORMATS]
    yield from choices(say, plan.terms, key)
    if plan.format == "knockout" and plan.terms.length < MAX_LENGTH:
        other = 0 if plan.longer_final else min(plan.terms.length + 2, MAX_LENGTH)
        yield [key(say("button-tournament-longer-final"), f"final{other}", not other)]
    yield [
        *(key(say(f"button-tournament-in-{wait}"), f"in{wait}") for wait in ("10m", "1h", "1d")),
        *([key(say("button-tournament-by-hand"), "manual")] if plan.starts else []),
    ]
    if plan.starts:
        yield [
            key(
                say("button-tournament-weekly"),
                "once" if plan.weekly else "weekly",
                bool(plan.weekly),
            )
        ]
    caps = (cap for cap in _USUAL_CAPS if cap < MOST[plan.format])
    yield [
        key(say("tournament-field", count=cap), f"max{cap * (cap != plan.cap)}", cap == plan.cap)
        for cap in caps
    ]
    if plan.format == "swiss":
        yield [
            key(
                say("tournament-rounds", count=n),
                f"rounds{n * (n != plan.rounds)}",
                n == plan.rounds,
            )
            for n in _USUAL_ROUNDS
        ]
    yield [tournament_key(say, tournament, "👥", "manage")]
