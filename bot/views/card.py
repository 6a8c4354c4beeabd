"""The card of a challenge: who is asking, on which terms, and the buttons to answer it."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from bot import buttons
from bot.messengers.links import Links
from bot.posts import Key, Post, Row, bold, in_rows, post
from bot.views.board import calling, head_to_head, outcome
from bot.views.group import own_board_key
from bot.views.keyboards import seal_key
from bot.views.terms import choices
from bot.views.welcome import other_language
from engine.robot import available
from engine.robot.levels import LEVELS
from engine.rules import RULE_SETS
from engine.starts import Midway
from service.members.standings import Tally
from service.tables.screen import Screen
from service.tables.table import Begun, Challenge, Table
from service.wording import in_brief, name_of, terms_line
from texts.catalogue import Markup, Words
from texts.direction import isolated, left_to_right


def card(
    say: Words,
    table: Challenge,
    screen: Screen,
    links: Links,
    *,
    earlier: Begun | None = None,
    rivalry: Tally | None = None,
    waiting: Sequence[Challenge] = (),
    needs_own_chat: bool = False,
) -> Post:
    """`earlier` is the match whose message the card has taken, `waiting` what strangers offer.

    A challenger who `needs_own_chat` finds the way on the card: a busy group is slow to take more.
    """
    result = [*outcome(say, earlier), ""] if earlier else []
    if table.closed:
        again = [buttons.REMATCH(f"🔄 {say('button-rematch')}", earlier.id)] if earlier else []
        return post(say, *result, say(f"card-{table.closed}"), rows=[again])
    lines = [*result, bold(f"🎲 {_headline(say, table)}"), *_terms(say, table)]
    if rivalry and table.invited:
        names = name_of(say, table.seats[0]), isolated(table.invited.name)
        lines.append(head_to_head(say, names, rivalry))
    rows = list(_keyboard(say, table, screen, links))
    if table.way == "link" and not table.is_rematch:
        how = say("card-link-for", other=_invited(table)) if table.invited else say("card-link")
        lines += "", how, *_link_lines(links.to_challenge(say, table))
    if needs_own_chat:
        lines += "", say("card-moves", name=name_of(say, table.seats[0]))
        rows.append([own_board_key(say, links.watch(table.id))])
    if table.way == "robot" and not available():
        lines += "", say("card-stand-in")
    if table.way == "random" and not table.is_rematch:
        others = dict(enumerate((offer for offer in waiting if offer.id != table.id), 1))
        lines += "", say("lobby-others" if others else "lobby-alone")
        lines += (f"{say.number(n)}) {terms_line(say, offer)}" for n, offer in others.items())
        offers = [
            [_join(f"{say.number(n)}) {in_brief(say, o.terms)}", o)] for n, o in others.items()
        ]
        rows = [*offers, [buttons.MENU(f"🤖 {say('button-robot-meanwhile')}", "robot")], *rows]
    return post(say, *lines, rows=rows)


def shared_card(
    say: Words, challenges: Sequence[Challenge], called: Sequence[tuple[Table, str]], links: Links
) -> Post:
    """Several challenges at once. `called` are the people who have to open their own chat."""
    lines: list[str] = [bold(f"🎲 {say('card-shared')}")] if challenges else []
    rows = []
    for table in challenges:
        name = name_of(say, table.seats[0])
        lines += "", bold(f"{name} – {_invited(table)}" if table.invited else name)
        lines.append(terms_line(say, table))
        join = _join(f"✅ {say('button-join-one', name=name)}", table)
        rows.append([replace(join, style="success"), seal_key(say, table.commitment)])
    if called:
        names = dict.fromkeys(calling(say, table, person) for table, person in called)
        lines += "", say.html("card-moves", name=Markup(say.joined(*names)))
        rows.append([own_board_key(say, links.start("board"))])
    return post(say, *lines, rows=rows)


def invitation(say: Words, table: Challenge, links: Links) -> Post:
    """What the contact picker sends: the link to a challenge that waits in the bot's chat."""
    found = links.to_challenge(say, table)
    joins = [
        Key(f"✅ {say('button-join')}{f' · {name}' if len(found) > 1 else ''}", url=link)
        for name, link in found.items()
    ]
    return post(
        say,
        *_offer(say, table),
        *_link_lines(found),
        rows=[joins, [seal_key(say, table.commitment)]],
    )


def _link_lines(found: Mapping[str, str]) -> Iterator[str]:
    for name, link in found.items():
        yield from [f"{name}:", link] if len(found) > 1 else [link]


def revised_invitation(say: Words, table: Challenge) -> Post:
    """For someone whose invitation had other terms."""
    rows = [[_join(f"✅ {say('button-join')}", table)], [seal_key(say, table.commitment)]]
    return post(say, *_offer(say, table), "", say("invitation-revised"), rows=rows)


def _terms(say: Words, table: Challenge) -> tuple[str, str]:
    if isinstance(start := table.terms.start, Midway):
        if start.first_roll == "opening":
            return terms_line(say, table), say("midway-new-game")
        decider = start.side ^ start.situation.doubled
        return terms_line(say, table), say("midway-robot-first" if decider else "midway-you-first")
    return terms_line(say, table), say(f"about-{table.terms.rule_set}")


def _offer(say: Words, table: Challenge) -> tuple[str, ...]:
    name = name_of(say, table.seats[0])
    return bold(f"🎲 {say('invitation', name=name)}"), *_terms(say, table)


def _headline(say: Words, table: Challenge) -> str:
    if table.way in ("robot", "random") and not table.invited:
        return say(f"card-{table.way}")
    if not table.seats:
        return say("card-two-seats")
    name = name_of(say, table.seats[0])
    if table.invited:
        return say("card-invited", name=name, other=_invited(table))
    return say("card-open", name=name)


def _invited(table: Challenge) -> str:
    assert table.invited
    # A username that the challenger typed is meant as a mention, which notifies its owner.
    is_mention = not table.invited.person and not table.invited.is_unheard
    return (left_to_right if is_mention else isolated)(table.invited.name)


def _keyboard(say: Words, table: Challenge, screen: Screen, links: Links) -> Iterator[Row]:
    # In a private chat a card shows only what its one reader can use.
    for_challenger = not screen.viewer or table.side_of(screen.viewer) == 0
    if table.way == "robot":
        levels = [say.joined(say.number(level), say(f"level-{level}")) for level in LEVELS]
        keys = [buttons.LEVEL(label, table.id, n) for n, label in zip(LEVELS, levels, strict=True)]
        yield from in_rows(keys, 3)
    elif not screen.viewer or not for_challenger:
        join = replace(_join(f"✅ {say('button-join')}", table), style="success")
        decline = buttons.DECLINE(f"👎 {say('button-decline')}", table.id)
        yield [join, decline] if table.invited else [join]
    elif table.way == "link" and not table.is_rematch:
        yield [links.send_to_contact(f"👤 {say('button-pick-contact')}", table)]
    more = [seal_key(say, table.commitment)]
    if isinstance(table.terms.start, Midway):
        yield [buttons.CHOOSE(f"🔄 {say('button-other-side')}", table.id, "swap")]
        yield [*more, buttons.CANCEL(f"✖️ {say('button-cancel')}", table.id)]
        return
    if for_challenger and table.is_adjustable:
        label = f"🔼 {say('button-fold')}" if screen.unfolded else f"⚙️ {say('button-terms')}"
        more.insert(0, buttons.UNFOLD(label, table.id, int(not screen.unfolded)))
    if for_challenger:
        more.append(buttons.CANCEL(f"✖️ {say('button-cancel')}", table.id))
    yield more
    if for_challenger and table.is_adjustable and not screen.unfolded:
        others = (name for name in RULE_SETS if name != table.terms.rule_set)
        yield [buttons.CHOOSE(say(f"button-rules-{name}"), table.id, name) for name in others]
    if for_challenger and screen.unfolded:
        yield from choices(
            say,
            table.terms,
            lambda label, word: buttons.CHOOSE(label, table.id, word),
            against_robot=table.way == "robot",
        )
        if not screen.is_inline:
            yield [other_language(say, "card")]


def _join(label: str, table: Challenge) -> Key:
    if table.revision:
        return buttons.JOIN_REVISED(label, table.id, table.revision)
    return buttons.JOIN(label, table.id)
