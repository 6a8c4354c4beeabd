"""A post's keyboard and text as the Bot API takes them."""

from telegram.constants import MessageLimit

from bot.posts import Key, Post
from rendering.diagram import text_diagram
from texts.catalogue import Markup


def markup(post: Post) -> dict[str, object] | None:
    rows = [[_button(key) for key in row] for row in post.rows]
    return {"inline_keyboard": rows} if rows else None


def _button(key: Key) -> dict[str, object]:
    return {"text": key.label, **_action(key), **({"style": key.style} if key.style else {})}


def _action(key: Key) -> dict[str, object]:
    if key.data is not None:
        return {"callback_data": key.data}
    if key.mini_app:
        return {"web_app": {"url": key.mini_app}}
    if key.pick_contact:
        picker = {"query": key.pick_contact, "allow_user_chats": True, "allow_group_chats": True}
        return {"switch_inline_query_chosen_chat": picker}
    if key.inline_query is not None:
        return {"switch_inline_query_current_chat": key.inline_query}
    return {"copy_text": {"text": key.copy}} if key.copy else {"url": key.url}


def with_diagram(post: Post, limit: int = MessageLimit.MAX_TEXT_LENGTH) -> str:
    """A post's text for where its picture cannot go. Its first lines give way if room is short."""
    if not post.scenes:
        return post.html
    diagrams = "".join(
        f"<pre>{Markup.escape(text_diagram(scene))}</pre>\n" for scene in post.scenes
    )
    # In the diagram the light checkers are O and the dark ones X.
    text = post.html.replace("⚪", "⚪O").replace("⚫", "⚫X")
    while len((diagrams + text).encode("utf-16-le")) > 2 * limit and "\n" in text:
        text = text.partition("\n")[2]
    return diagrams + text
