"""The pages of the rules book."""

from bot import buttons
from bot.posts import Post, bold, in_rows, post
from engine.position import START
from rendering.scene import Scene, scene_of_example
from texts.book import PAGES, Page
from texts.catalogue import Words


def contents(say: Words, *before: str) -> Post:
    keys = [buttons.PAGE(_title(say, page), page.key) for page in PAGES]
    return post(say, *before, say.html("contents"), rows=in_rows(keys, 2), scenes=[Scene(START)])


def page_post(say: Words, page: Page) -> Post:
    index = PAGES.index(page)
    before, after = ("➡️", "⬅️") if say.is_right_to_left else ("⬅️", "➡️")
    row = [
        *(buttons.PAGE(f"{before} {say('previous')}", p.key) for p in PAGES[:index][-1:]),
        buttons.PAGE(f"📖 {say('to-contents')}", "contents"),
        *(buttons.PAGE(f"{say('next')} {after}", p.key) for p in PAGES[index + 1 :][:1]),
    ]
    return post(
        say,
        bold(_title(say, page)),
        "",
        say.html(f"book-{page.key}"),
        # Telegram never mirrors a keyboard, and Persian pages turn to the left.
        rows=[row[::-1] if say.is_right_to_left else row],
        scenes=[scene_of_example(page.example)],
    )


def _title(say: Words, page: Page) -> str:
    return say.joined(say.number(PAGES.index(page) + 1), say(f"book-{page.key}-title"))
