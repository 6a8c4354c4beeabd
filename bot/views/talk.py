"""Table talk: an opponent's line, the ready phrases, and the questions before sending."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot import buttons
from bot.posts import Key, Post, Row, bold, in_rows, post
from service.tables.table import Begun
from service.talk.lines import PHRASES, Line, TableTalk, line_text
from service.wording import name_of
from texts.catalogue import Markup, Words


def line_post(say: Words, table: Begun, talk: TableTalk, line: Line) -> Post:
    name, said = name_of(say, table.seats[line.side]), line_text(say, table, talk, line)
    if line.notice:
        asks = line.notice == "allows" and 1 - line.side not in talk.allowing
        return post(say, said, rows=[[allow_key(say, table)] if asks else []])
    answer = buttons.TALK_BACK(f"💬 {say('button-talk-back', name=name)}", table.id)
    text = Markup(f"💬 {bold(name)}: {Markup.escape(said)}")
    return replace(post(say, text, rows=[[answer]]), media=line.media)


def opponent_name(say: Words, table: Begun, person: str) -> str:
    return name_of(say, table.seats[1 - table.seated(person)])


def allow_key(say: Words, table: Begun) -> Key:
    return buttons.TALK_SETTING(f"🔓 {say('button-allow-talk')}", table.id, "allow")


def talk_menu(say: Words, table: Begun, talk: TableTalk, person: str) -> Post:
    def setting(label: str, name: str) -> Key:
        return buttons.TALK_SETTING(label, table.id, name)

    side, name = table.seated(person), opponent_name(say, table, person)
    phrases = [buttons.PHRASE(say(f"reaction-{each}"), table.id, each) for each in PHRASES]
    rows = in_rows(phrases, 2)
    how = "talk-how-direct" if side in talk.direct else "talk-how"
    if not talk.is_free_at(table):
        how = "talk-how-waiting" if side in talk.allowing else "talk-how-strangers"
        rows.append([] if side in talk.allowing else [allow_key(say, table)])
    if side in talk.direct:
        rows.append([setting(say("button-ask-first"), "ask-first")])
    mute = "unmute" if side in talk.muted else "mute"
    rows.append([setting(f"🔇 {say(f'reactions-{mute}')}", mute)])
    rows.append(
        [
            setting(f"🚫 {say('button-block')}", "block"),
            buttons.REPORT(f"⚠️ {say('button-report')}", table.id, "-"),
        ]
    )
    return post(say, say(how, name=name), rows=rows)


def send_keys(say: Words, tables: Sequence[Begun], person: str, draft: str, how: str) -> list[Row]:
    names = (opponent_name(say, table, person) for table in tables)
    return [
        [buttons.SEND_DRAFT(f"💬 {say('button-send-to', name=name)}", table.id, draft, how)]
        for table, name in zip(tables, names, strict=True)
    ]


def keep_away_key(say: Words, table: Begun, person: str) -> Key:
    label = say("button-keep-away", name=opponent_name(say, table, person))
    return buttons.TALK(f"🚫 {label}", table.id)
