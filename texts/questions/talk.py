"""Tells commands in plain words, and questions, from the rest of what people say."""

import re
from functools import cache

from texts.questions.features import words_of

_COMMANDS = {
    "play": "play, new game, start game, start a game, play a game, lets play, lets play a game,"
    "i want to play, game, challenge, بازی, شروع بازی, بازی جدید, بازی کنیم, بیا بازی کنیم,"
    "بریم بازی, میخوام بازی کنم, یه دست بازی, بازی با دوست, دعوت, bazi, shoroo bazi, bazi konim",
    "start": "start, menu, main menu, شروع, استارت, منو, منوی اصلی, shoroo",
    "robot": "robot, play robot, play the robot, play the bot, ربات, روبات, بازی با ربات, robat",
    "random": "random, random opponent, play a stranger, حریف تصادفی, حریف ناشناس",
    "games": "games, my games, بازی ها, بازی های من, بازی هام",
    "board": "board, show board, show the board, تخته, نمایش تخته, تخته رو نشون بده",
    "resign": "resign, i resign, give up, i give up, surrender, تسلیم, تسلیمم, انصراف, taslim",
    "rules": "rules, the rules, قوانین, قوانین بازی, قانون, آموزش, آموزش بازی, ghavanin, amoozesh",
    "lesson": "lesson, tutorial, درس, درس اول",
    "tips": "tips, نکته, نکته ها, نکات",
    "glossary": "glossary, واژه نامه, لغت نامه, اصطلاحات",
    "review": "review, مرور, مرور بازی",
    "stats": "stats, my stats, آمار, آمار من, amar",
    "top": "top, leaderboard, جدول, رده بندی, برترین ها",
    "settings": "settings, تنظیمات, tanzimat",
    "language": "language, زبان, zaban",
    "privacy": "privacy, حریم خصوصی",
    "help": "help, commands, راهنما, کمک, دستورها, دستورات, komak, rahnama",
    "roll": "roll, roll dice, roll the dice, تاس بریز, بریز, تاس بنداز, بنداز, tas beriz, beriz",
    "undo": "undo, take back, برگردان, برگردون, پس گرفتن, پس بگیر, bargardoon",
    "confirm": "confirm, تأیید, تایید, تائید, taeed, tayid",
}
_IRREVERSIBLE = "resign", "roll", "confirm"
_POLITE = frozenset(words_of("please pls plz لطفا lotfan"))


def _any_of(listed: str) -> str:
    return "|".join(" ".join(words_of(phrase)) for phrase in listed.split(","))


_OPENERS = _any_of(
    "what, whats, why, how, when, where, wheres, who, whos, whose, which, can, cant, could, may,"
    "must, should, do i, do we, do you, does, did i, is, are, am, will i, explain, tell me"
)
_ASKING = _any_of(
    "can i, do i, how do, how does, how come, what is, what does, what if, what happens, why,"
    "چرا, چطور, چطوری, چطوریه, چجوری, چجوریه, چجور, چه جوری, چه طور, چگونه, چیه, چیست, چی, چیکار,"
    "چکار, چه کار, یعنی چه, کجا, کجاست, کدوم, کدومه, کدام, کی, کیه, چند, چنده, چندتا, چنتا, آیا,"
    "میتونم, میتوانم, نمیتونم, مجازه, اجباریه, توضیح بده,"
    "chera, chetor, chetori, chejoori, chie, chi, chikar, koja, kojast, kodoom, ki, chand, chande,"
    "chanta, mitoonam, nemitoonam"
)
_MARK = re.compile("[?؟]")
_QUESTION = re.compile(rf"^({_OPENERS}|میشه|mishe)\b|\b({_ASKING})\b")
_EXCLAIMING = _any_of(
    "what luck, what the, how lucky, how unlucky, how nice, kidding, serious,"
    "seriously, no way, عجب, چه شانسی, چه تاسی, مگه میشه, مگه داریم, هر چی, هر کی, چی آوردی,"
    "چی کار کردی, چیکار کردی, ajab, che shansi, mage mishe"
)
_DISBELIEF = _any_of("really, what, huh, again, جدی, واقعا, چی, بازم, دوباره, jedi, vaghean")
_EXCLAMATION = re.compile(rf"\b({_EXCLAIMING})\b|^({_DISBELIEF})$|^what an? ")


def command_for(text: str) -> str | None:
    """The name of the command that a whole message is, or "roll", "undo" or "confirm"."""
    command = _spoken_commands().get(_joined(text))
    # "Resign?" wonders about it.
    return None if command in _IRREVERSIBLE and _MARK.search(text) else command


def is_question(text: str) -> bool:
    """Whether it is put as a question, with or without the mark, and not as an exclamation."""
    line = " ".join(words_of(text))
    if not line or _EXCLAMATION.search(line):
        return False
    return bool(_MARK.search(text) or (_QUESTION.search(line) and "!" not in text))


@cache
def _spoken_commands() -> dict[str, str]:
    return {_joined(said): name for name, ways in _COMMANDS.items() for said in ways.split(",")}


def _joined(text: str) -> str:
    return "".join(word for word in words_of(text) if word not in _POLITE)
