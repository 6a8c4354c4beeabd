"""What Bale can do, and its calls."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace
from telegram import InputFile
from telegram.constants import CallbackQueryLimit, MessageLimit

from bot.events import Event, File
from bot.messengers.api.errors import translated
from bot.messengers.api.markup import markup, with_diagram
from bot.messengers.bale.markdown import harmless, markdown
from bot.messengers.bale.updates import UpdateReader
from bot.messengers.delivery import Picture, SendOptions, Sent
from bot.messengers.messenger import Call, Menu, Messenger, RawUpdate, Setup
from bot.posts import Post, clipped
from bot.responses import Toast
from service.address import Address
from service.ids import own_id
from texts.catalogue import Language


class Bale(Messenger):
    number, name, host, share_path = 1, "Bale", "ble.ir", "share"
    setup = Setup("BALE_BOT_TOKEN", "BALE_PROXY_URL", "@botfather on Bale")
    web_clients = ("https://*.bale.ai",)

    edits_pictures = has_chat_menus = has_group_links = has_toast_links = False
    has_ephemeral = has_widgets = has_inline_mode = False

    def shows_toast(self, tap_id: str) -> bool:
        """That is how Bale marks a tap in an old app."""
        return not tap_id.startswith("1")

    async def set_webhook(self, url: str, secret: str) -> str:
        """Bale sends no secret header, so the address itself has to be secret."""
        await self.call("setWebhook", {"url": f"{url}/{secret}"})
        return f"{url}/{secret}"

    def webhook_secret(self, in_path: str, headers: Mapping[str, str]) -> str:
        return in_path

    def profile_calls(self, default: Language, menu: Menu) -> Iterator[Call]:
        yield "setMyCommands", {"commands": menu(default, "everywhere")}

    async def send(
        self, to: Address, post: Post, picture: Picture | None, options: SendOptions
    ) -> Sent:
        fields = self._fields(to, post)
        fields |= {"message_thread_id": to.topic, "reply_to_message_id": options.reply_to}
        if post.file:
            caption = markdown(post.html, self.number)
            message = await self._send_file(*post.file, fields | {"caption": caption})
        elif picture:
            photo = picture if isinstance(picture, str) else InputFile(picture, "board.jpg")
            caption = markdown(post.html, self.number)
            message = await self.call("sendPhoto", fields, photo=photo, caption=caption)
            sizes = message.get("photo") or [{}]
            return Sent(message["message_id"], True, sizes[-1].get("file_id"))
        else:
            text = markdown(with_diagram(post), self.number)
            message = await self.call("sendMessage", fields, text=text)
        return Sent(message["message_id"])

    async def edit(self, at: Address, post: Post, picture: Picture | None, over: Sent) -> Sent:
        """A `picture` is the one that the message has. The answer may not name the message."""
        fields = self._fields(at, post) | {"message_id": over.message}
        if over.is_photo:
            text = post.html if picture else with_diagram(post, MessageLimit.CAPTION_LENGTH)
            await self.call("editMessageCaption", fields, caption=markdown(text, self.number))
        else:
            text = with_diagram(post)
            await self.call("editMessageText", fields, text=markdown(text, self.number))
        return over

    async def delete(self, at: Address, sent: Sent) -> None:
        fields = {"chat_id": own_id(self.number, at.chat), "message_id": sent.message}
        await self.call("deleteMessage", fields)

    async def download(self, file: File) -> bytes:
        found = await self.call("getFile", {"file_id": file.id})
        with translated():
            url = f"{self._bot.base_file_url}/{found['file_path']}"
            return await self._bot.request.retrieve(url)

    def _polling_fields(self) -> dict[str, Any]:
        return {}

    def _read_update(self, update: RawUpdate) -> Event | None:
        return UpdateReader(self.number, own_id(self.number, self.bot_id)).read(update)

    def _toast_fields(self, toast: Toast) -> dict[str, Any]:
        limit = CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH
        return {"text": clipped(harmless(toast.text), limit) or None}

    def _fields(self, at: Address, post: Post) -> dict[str, Any]:
        rows = (tuple(replace(key, label=harmless(key.label)) for key in row) for row in post.rows)
        keyboard = markup(replace(post, rows=tuple(rows)))
        return {"chat_id": own_id(self.number, at.chat), "reply_markup": keyboard}
