"""The terms of the glossary. Their words are the messages `term-<key>-name` and `term-<key>`."""

from dataclasses import dataclass

from engine.example import Example
from texts import examples


@dataclass(frozen=True)
class Term:
    key: str
    example: Example | None
    also: str
    """What else people call it, in either language, between commas."""


_EACH_DOUBLE = ", ".join(
    [
        *(f"جفت {face}" for face in ("یک", "دو", "سه", "چهار", "پنج", "شش", "شیش", *"123456")),
        *(f"double {face}" for face in ("one", "two", "three", "four", "five", "six", *"123456")),
    ]
)

TERMS = (
    Term("point", examples.POINT, "triangle, خانه, خان"),
    Term("home-board", examples.HOME_BOARD, "home, inner board, خانه خود, زمین خودی, زمین حریف"),
    Term("bar", examples.ON_THE_BAR, "بار, نوار"),
    Term(
        "blot", examples.BLOT, "lone checker, leave a blot, گشاد, تک, مهره تک, مهره گشاد, گشاد دادن"
    ),
    Term("hit", examples.HIT, "hitting, زدن مهره, مهره زدن, کشتن"),
    Term("doubles", examples.DOUBLES, f"doublet, double sixes, تاس جفت, {_EACH_DOUBLE}"),
    Term(
        "bear-off",
        examples.BEARING_OFF,
        "bearing off, borne off, off, tray, خوردن, برداشتن, بیرون, خارج کردن, جمع کردن",
    ),
    Term("prime", examples.PRIME, "wall, blockade, سد, پرایم"),
    Term("closed-board", examples.CLOSED_BOARD, "closed out, close out, شیش در, 6 در"),
    Term("anchor", examples.ANCHOR, "انکر"),
    Term("gammon", examples.GAMMON, "gammoned, mars, گمون"),
    Term("backgammon", examples.BACKGAMMON, "مارس سیاه, سگ مارس, بک گمون"),
    Term(
        "cube",
        examples.DOUBLE,
        "double, doubling, redouble, دوبل, تاس داو, تاس دوبل, مکعب داو, کیوب",
    ),
    Term("checker", examples.OPENING, "chequer, piece, stone"),
    Term("dice", None, "die, roll, طاس"),
    Term("entering", examples.ENTERING, "enter, re-enter, entry, نشستن, نشاندن, ورود, وارد شدن"),
    Term("hit-and-run", examples.HIT_AND_RUN, "hit n run, hit & run, بزن دررو, زدن و فرار"),
    Term("pip-count", examples.RACE, "pip, پیپ, پیپ کانت, شمارش پیپ"),
    Term("race", examples.RACE, "racing, مسابقه سرعت, ریس"),
    Term("match", examples.GAMMON_IN_A_MATCH, "match play, match length, مچ"),
    Term("take", examples.TAKEN, "accept, قبول, گرفتن داو"),
    Term("pass", None, "drop, رد, پاس"),
    Term("crawford", examples.CRAWFORD, "crawford rule, کرافورد, کراوفورد, قانون کرافورد"),
    Term("dead-cube", examples.DEAD_CUBE, "کیوب مرده"),
    Term("resign", None, "resignation, resigning, give up, واگذار کردن"),
    Term("equity", None, "اکوییتی, اکویتی, ارزش"),
    Term("pr", None, "performance rating, error rate, پی آر, نمره عملکرد"),
    Term("luck", None, "شانس, اقبال, بخت"),
    Term("blunder", None, "mistake, error, اشتباه, بلاندر"),
    Term("rating", None, "elo, fibs, رتبه, درجه"),
    Term("position-id", None, "gnubg id, xgid, match id, شناسه, کد موقعیت"),
    Term("nard", examples.OPENING, "takhteh, takhteh nard, tavla, تخته, نرد"),
    Term("outer-board", examples.OUTER_BOARD, "outfield, بیرون خانه, خانه بیرونی"),
    Term("six-five", examples.SIX_FIVE, "shesh o besh, shesh besh, شیش و بش, شش بش, شش و پنج"),
    Term("snake-eyes", examples.SNAKE_EYES, "double aces, do kur, dokoor"),
    Term("boxcars", examples.DOUBLES, "do shesh, دو شیش"),
    Term("five-point", examples.FIVE_POINT, "5 point, golden point, afshar, خانه افشار"),
    Term("bar-point", examples.BAR_POINT, "7 point, seven point"),
    Term("ace-point", examples.ACE_POINT, "khal khan, خال خانه"),
    Term("three-point", examples.THREE_POINT, "morshed, مرشد"),
    Term("midpoint", examples.MIDPOINT, "bridge"),
    Term("back-checkers", examples.BACK_CHECKERS, "back checker, back men, runner, captive, asir"),
    Term("stack", examples.STACK, "candlestick, kuh khan"),
    Term("hit-checker", examples.ON_THE_BAR, "koshte, مهره کشته, مهره زده شده"),
    Term("narrad", None, "تخته باز, نردباز"),
    Term("banter", None, "kori, trash talk, کری خواندن, کری خوانی, کرکری, رجز"),
)
