"""The pages of /group."""

from bot import buttons
from bot.chats import Chat
from bot.posts import Key, Post, bold, in_rows, post
from bot.views.terms import choices
from service.groups import Group
from service.limits import MINUTE, TIDIED_AFTER
from service.wording import described
from texts.catalogue import Words
from texts.zones import OFFERED_ZONES, zone_label

SWITCHES = ("admins_start_games", "admins_start_tournaments", "tidy")
"""The fields of a `Group` that are on or off, and have a row each."""
LOCKS = "language_locked", "terms_locked"
MOST_GAMES = 0, 1, 2, 3, 5, 10


def main_page(chat: Chat, rules: Group, *, is_forum: bool) -> Post:
    say = chat.say

    def switch(name: str) -> Key:
        now, then = ("on", "off") if getattr(rules, name) else ("off", "on")
        text = "locked" if name in LOCKS else name.replace("_", "-")
        return buttons.GROUP_SETTING(say(f"policy-{text}-{now}"), name, then)

    def setting(label: str, name: str, value: object) -> list[Key]:
        return [buttons.GROUP_SETTING(label, name, value)]

    most = rules.most_games
    limit = say("policy-most-games", count=most) if most else say("policy-any-games")
    topic = ("any", "on") if rules.topic is None else ("one", "off")
    language = setting(f"🌐 {say('language-name')}", "language", say.other.language)
    rows = [
        [*language, switch("language_locked")],
        [buttons.GROUP_PAGE(f"⚙️ {say('policy-terms')}", "terms"), switch("terms_locked")],
        [buttons.GROUP_PAGE(f"🕘 {_zone(chat)}", "zone")],
        setting(say(f"policy-{topic[0]}-topic"), "topic", topic[1]) if is_forum else [],
        setting(limit, "most_games", next((n for n in MOST_GAMES if n > most), 0)),
        *([switch(name)] for name in SWITCHES),
        [buttons.GROUP_PAGE(f"🏁 {say('button-new-season')}", "season")],
    ]
    about = say("policy-about", minutes=TIDIED_AFTER // MINUTE)
    return post(say, bold(f"👥 {say('policy')}"), _usual(chat), "", about, rows=rows)


def terms_page(chat: Chat) -> Post:
    say = chat.say
    rows = choices(say, chat.terms, lambda label, word: buttons.GROUP_SETTING(label, "terms", word))
    return post(say, _usual(chat), rows=[*rows, [_back(say)]])


def zone_page(chat: Chat) -> Post:
    say = chat.say
    keys = [
        buttons.GROUP_SETTING(zone_label(say, zone), "zone", number)
        for number, zone in enumerate(OFFERED_ZONES)
    ]
    rows = [*in_rows(keys, 2), [_back(say)]]
    return post(say, bold(_zone(chat)), say("policy-zone-about"), rows=rows)


def _zone(chat: Chat) -> str:
    return chat.say("policy-zone", zone=zone_label(chat.say, chat.time_zone))


def season_page(say: Words, season: int) -> Post:
    end = buttons.GROUP_SETTING(f"🏁 {say('button-end-season', season=season)}", "season", season)
    return post(say, say("season-question", season=season), rows=[[end], [_back(say)]])


def _usual(chat: Chat) -> str:
    return chat.say("policy-usual", terms=described(chat.say, chat.terms))


def _back(say: Words) -> Key:
    return buttons.GROUP_PAGE(say("button-to-settings"), "main")
