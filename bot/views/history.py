"""A person's past matches, and how their play has developed."""

from collections.abc import Iterator, Sequence

from bot import buttons
from bot.messengers.links import Links
from bot.posts import Key, Post, Row, bold, post
from engine.robot.review import KINDS, total
from service.learning.history import PastMatch
from service.limits import DAY
from service.tables.table import Begun, Finished
from service.wording import in_brief, name_of
from texts.catalogue import Words

PAGE = 6
_BAR_WIDTH = 8


def history_post(say: Words, person: str, page: int, found: Sequence[PastMatch]) -> Post:
    """`found` has one match more than a page holds, if there is another page."""
    rows = [
        [buttons.PAST_MATCH(_label(say, past), person, past.table.id, page)]
        for past in found[:PAGE]
    ]
    turns = ("history-newer", page - 1, page > 0), ("history-older", page + 1, len(found) > PAGE)
    rows.append([buttons.HISTORY(say(label), person, to) for label, to, exists in turns if exists])
    about = say("history-about" if found else "history-empty")
    return post(say, bold(f"🗂 {say('history')}"), about, rows=rows)


def _label(say: Words, past: PastMatch) -> str:
    """The name comes last, since a phone cuts off what does not fit."""
    table, side, _ = past
    own, other = table.match.final_score[side], table.match.final_score[1 - side]
    outcome = say("history-won" if table.winner == side else "history-lost", own=own, other=other)
    if table.match.is_forfeited:
        outcome += " 🏳"
    return say.joined(outcome, *_pr(say, past.pr), name_of(say, table.seats[1 - side]))


def _pr(say: Words, pr: float | None) -> list[str]:
    return [] if pr is None else [say("history-pr", pr=f"{pr:.1f}")]


def match_post(say: Words, past: PastMatch, page: int, replay: Key | None, now: float) -> Post:
    table, person = past.table, past.table.seats[past.side].person
    ago = say("history-days-ago", days=days) if (days := _days(table, now)) else say("history-new")
    rows = [
        [replay] if replay else [],
        [
            buttons.REVIEW(f"🔍 {say('button-review')}", table.id),
            buttons.EXPORT(f"📄 {say('history-export')}", table.id),
            buttons.SHARE(f"📤 {say('button-share')}", table.id),
        ],
        [buttons.HISTORY(say("history-back"), person, page)],
    ]
    lines = (
        bold(_label(say, past)),
        say.joined(in_brief(say, table.terms), ago),
        "",
        *error_lines(say, [past]),
    )
    return post(say, *lines, rows=rows)


def _days(table: Finished, now: float) -> int:
    return int((now - table.ended) // DAY)


def error_lines(say: Words, matches: Sequence[PastMatch]) -> Iterator[str]:
    """Each kind of position with its share of all that was lost, and its own PR."""
    kinds = {kind: total(past.errors[kind] for past in matches if past.errors) for kind in KINDS}
    if lost := total(kinds.values()).loss:
        yield bold(say("history-errors"))
        for kind, errors in kinds.items():
            if errors.decisions:
                filled = round(_BAR_WIDTH * (share := errors.loss / lost))
                named = say(f"history-kind-{kind}", percent=round(100 * share))
                bar = "▰" * filled + "▱" * (_BAR_WIDTH - filled)
                yield f"{bar} {say.joined(named, *_pr(say, errors.pr))}"


def replay_key(say: Words, links: Links, link: str, side: int = 0) -> Key | None:
    return links.page(f"🎞 {say('history-replay')}", f"/r/{link}?lang={say.language}&side={side}")


def replay_row(say: Words, links: Links, report: str) -> Row:
    """Under a review. A file's is open to all who see that, but a table's only to its players."""
    table_id, of_table, _ = report.partition("-")
    if not (key := replay_key(say, links, report)):
        return []
    return [buttons.REPLAY(key.label, table_id) if of_table else key]


def dice_check_row(say: Words, links: Links, table: Begun) -> Row:
    """The page holds the match to the seal in the link."""
    path = f"/m/{table.id}/dice?lang={say.language}&key={table.viewing_key}#{table.commitment}"
    key = links.page(f"✅ {say('history-check-dice')}", path)
    return [key] if key and table.revealed_secret else []
