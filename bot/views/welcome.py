"""The greeting, the help, and the choice of language."""

from bot import buttons
from bot.messengers.links import Links
from bot.posts import Key, Post, post
from service import limits
from texts.catalogue import LANGUAGES, Words, words


def welcome(say: Words, links: Links, *, private: bool) -> Post:
    def menu(emoji: str, name: str) -> Key:
        return buttons.MENU(f"{emoji} {say(f'menu-{name}')}", name)

    rows = [
        [menu("🎲", "challenge"), menu("🤖", "robot")],
        [menu("🌍", "random"), *links.add_to_group_key(say)] if private else [],
        [menu("📖", "rules"), menu("🔤", "glossary")],
        [menu("🎓", "lesson"), other_language(say, "welcome")],
    ]
    return post(say, say.html("welcome"), rows=rows)


def help_post(say: Words, username: str, *more: str, has_inline_mode: bool = True) -> Post:
    inline = say("help-inline", bot=f"@{username}")
    text = say.html(
        "help",
        inline=f"\n{inline}" if has_inline_mode else "",
        challenges=limits.OPEN_CHALLENGES,
        commands=limits.COMMANDS.times,
    )
    return post(say, text, *more, rows=[[other_language(say, "help")]])


def language_choice(say: Words) -> Post:
    keys = [
        buttons.LANGUAGE(
            "✓ " * (code == say.language) + words(code)("language-name"), code, "choice"
        )
        for code in LANGUAGES
    ]
    return post(say, say("language-choice"), rows=[keys])


def other_language(say: Words, place: str) -> Key:
    return buttons.LANGUAGE(f"🌐 {say.other('language-name')}", say.other.language, place)
