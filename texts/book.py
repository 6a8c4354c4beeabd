"""The rules book. A page's words are the messages `book-<key>-title` and `book-<key>`."""

from dataclasses import dataclass
from functools import cache

from engine.example import Example
from texts import examples
from texts.catalogue import LANGUAGES, words
from texts.spellings import Spellings, folded, runs


@dataclass(frozen=True)
class Page:
    key: str
    example: Example
    topics: str
    """What else people ask for the page by, in either language, between commas."""


PAGES = (
    Page(
        "aim",
        examples.AIM,
        "goal, object, equipment, board, home, home board, point, checker, basics, introduction,"
        "outer board, هدف, وسایل, ابزار, صفحه, مثلث, خانه, خانه خودی, زمین خودی, زمین بیرونی,"
        "مهره, مقدمه",
    ),
    Page(
        "setup",
        examples.SETUP,
        "starting position, layout, direction, چیدن, چیدمان, چینش, آرایش, جهت",
    ),
    Page(
        "moving",
        examples.BOTH_DICE,
        "move, movement, start, starting, opening, dice, roll, doubles, turn,"
        "حرکت, شروع, آغاز, تاس, جفت, جفت شش, نوبت",
    ),
    Page(
        "hitting",
        examples.ENTERING_AND_HITTING,
        "hit, bar, blot, enter, entering,"
        "زدن, نوار وسط, بار, مهره تنها, گشاد, تک, نشستن, ورود, وارد کردن, کشتن",
    ),
    Page(
        "walls",
        examples.PRIME,
        "wall, prime, block, blocking, closed board, دیوار, ششدر, سد, بستن",
    ),
    Page(
        "bearing-off",
        examples.BEARING_OFF,
        "bear off, off, tray, خوردن, برداشتن, بیرون, بیرون بردن, خارج کردن, جمع کردن",
    ),
    Page("winning", examples.WIN, "win, winner, end, ending, برد, بردن, برنده, پیروزی, پایان"),
    Page(
        "tips",
        examples.MAKING_A_POINT,
        "tip, advice, strategy, tactics, race, نکته, نکات, ترفند, توصیه, استراتژی, راهکار",
    ),
    Page(
        "matches",
        examples.GAMMON_IN_A_MATCH,
        "match, rule set, variant, simple, iranian, persian, tournament, gammon, backgammon, score,"
        "scoring, hit and run, مسابقه, ساده, ایرانی, سنتی, تورنمنت, تورنمنتی, مسابقاتی, مارس,"
        "مسابقه‌ای, بین‌المللی, شیوه, شیوه بازی, سیاه مارس, امتیاز, بزن و دررو",
    ),
    Page(
        "cube",
        examples.DOUBLE,
        "double, doubling, doubling cube, take, pass, crawford, crawford game, dead cube,"
        "داو, دوبل, کیوب, کرافورد",
    ),
    Page(
        "notation",
        examples.HIT,
        "button, numbers, typing a move, دکمه, شماره, نوشتن حرکت, علامت",
    ),
    Page(
        "playing-here",
        examples.OPENING,
        "robot, friend, invite, browser, undo, confirm, ربات, دوست, دعوت, مرورگر, تأیید",
    ),
)


def find_page(query: str) -> Page | None:
    """The page with that number, key, title or topic, or else with a topic that it mentions."""
    spellings, typed = _spellings(), folded(query)
    mentioned = (spellings.exactly(run) for run, _ in runs(typed) if not run[0].isdigit())
    match typed:
        case ["page" | "صفحه", number] if number.isdigit():
            return spellings.exactly([number])
        case _:
            return spellings.find(typed) or next(filter(None, mentioned), None)


@cache
def _spellings() -> Spellings[Page]:
    return Spellings(
        {
            page: (
                str(number),
                page.key,
                *(words(language)(f"book-{page.key}-title") for language in LANGUAGES),
                *page.topics.split(","),
            )
            for number, page in enumerate(PAGES, 1)
        }
    )
