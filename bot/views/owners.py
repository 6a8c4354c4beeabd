"""What the bot's owners read, and their announcements."""

from collections.abc import Mapping, Sequence

from bot import buttons
from bot.posts import Post, bold, code, post
from service.ids import written_id
from service.members.people import Person
from service.operating.announcements import Announcement, Audience
from service.operating.census import Figures
from service.talk.complaints import Complaint
from service.talk.lines import Line
from texts import narration
from texts.catalogue import Words
from texts.direction import isolated, left_to_right

_LINES_SHOWN = 8


def dashboard(
    say: Words, days: Sequence[Figures], known: Mapping[str, int], troubles: Mapping[str, str]
) -> Post:
    games, players, groups = days[-1]
    lines = [
        bold(f"📊 {say('admin-title')}"),
        say("admin-known", **known),
        say("admin-today", games=games, players=players, groups=groups),
        *(
            say("admin-period", days=count, games=sum(day.games for day in days[-count:]))
            for count in (7, len(days))
        ),
        say("admin-chart", days=len(days)),
        "",
    ]
    health = [trouble(say, name, cause[:120]) for name, cause in troubles.items()][:4]
    return post(say, *lines, *(health or [f"✅ {say('admin-healthy')}"]))


def trouble(say: Words, name: str, cause: str | None) -> str:
    """The cause is in the log's own words, which are English."""
    kind, _, messenger = name.partition(" ")
    what = f"{say(f'trouble-{kind}')} {messenger}".strip()
    if cause is None:
        return f"✅ {say('trouble-over', what=what)}"
    return f"🚨 {say('trouble-begun', what=what)}\n{left_to_right(cause)}"


def written(whom: str) -> str:
    """A guest in the browser has a name in place of a number."""
    return whom if whom.startswith("g") else written_id(int(whom))


def complaint(say: Words, found: Complaint) -> Post:
    names = [narration.player_name(say, name, 0) for name in found.names]
    accused, name = 1 - found.side, f"{found.table}-{found.side}"

    def said(line: Line) -> str:
        if line.media:
            return say(f"talk-{line.media.kind}")
        return say(f"reaction-{line.phrase}") if line.phrase else isolated(line.text)

    talk = [f"{names[line.side]}: {said(line)}" for line in found.talk if not line.notice]
    lines = [
        bold(f"⚠️ {say('complaint', author=names[found.side], accused=names[accused])}"),
        *(
            name + " " + code(written(whom))
            for name, whom in zip(names, found.people, strict=True)
            if whom
        ),
        *([say("complaint-reason", reason=isolated(found.reason))] if found.reason else []),
        "",
        *talk[-_LINES_SHOWN:],
    ]
    ban = buttons.PENALTY(
        f"🚫 {say('button-ban', name=names[accused])}", "ban", found.people[accused]
    )
    rows = [
        [ban] if found.people[accused] else [],
        [
            buttons.COMPLAINT(say("button-complaint-file"), name, "file"),
            buttons.COMPLAINT(say("button-complaint-dismiss"), name, "dismiss"),
        ],
    ]
    return post(say, *lines, rows=rows)


def whole_talk(say: Words, found: Complaint) -> bytes:
    lines = (
        f"{found.names[line.side]}: {line.text or line.phrase or (line.media and line.media.kind)}"
        for line in found.talk
        if not line.notice
    )
    return "\n".join([say("complaint-reason", reason=found.reason), *lines]).encode()


def banned(say: Words, whom: str, name: str) -> Post:
    is_group = whom.startswith("-")
    actions = ["unban"] if is_group else ["end", "refund", "unban"]
    rows = [[buttons.PENALTY(say(f"button-penalty-{action}"), action, whom)] for action in actions]
    text = (
        say("ban-done-group")
        if is_group
        else say("ban-done", name=narration.player_name(say, name, 0))
    )
    return post(say, code(written(whom)), text, rows=rows)


def ban_list(say: Words, people: Mapping[str, Person | None]) -> Post:
    """A group has no name here, nor has someone who has been forgotten."""
    lines = [say("ban-list" if people else "ban-nobody")]
    for whom, person in people.items():
        if person:
            lines.append(narration.player_name(say, person.name, 0))
        lines.append(code(f"/unban {written(whom)}"))
    return post(say, *lines)


def announcement(say: Words, text: str, reader: str | None) -> Post:
    opt_out = [buttons.NEWS(f"🔕 {say('button-no-news')}", reader, "off")] if reader else []
    return post(say, f"📣 {text}", rows=[opt_out])


def audience_choice(say: Words, name: str, sizes: Mapping[Audience, int]) -> Post:
    rows = [
        [buttons.ANNOUNCE(say(f"button-announce-{audience}", count=size), name, audience)]
        for audience, size in sizes.items()
    ]
    cancel = buttons.ANNOUNCE(say("button-cancel"), name, "stop")
    return post(say, say("announce-preview"), rows=[*rows, [cancel]])


def progress(say: Words, name: str, found: Announcement) -> Post:
    state = found.ended or "running"
    stop = [] if found.ended else [buttons.ANNOUNCE(say("button-announce-stop"), name, "stop")]
    return post(
        say,
        bold(f"📣 {say(f'announce-{state}')}"),
        say("announce-count", sent=found.sent, total=found.total, missed=found.missed),
        rows=[stop],
    )
