"""What a visitor can do on the page, as one of the people."""

from __future__ import annotations

import secrets
from abc import abstractmethod
from collections import OrderedDict
from dataclasses import dataclass

import msgspec

from sandbox.content.entities import utf16_length
from sandbox.content.widgets import WidgetRequestError
from sandbox.conversations.chats import Chat
from sandbox.conversations.messages import Wire
from sandbox.conversations.people import PATIENCE, Person
from sandbox.conversations.queries import InlineResult
from sandbox.methods.contents import TEXT_LIMIT
from sandbox.page.views import file_view

OFFERS_KEPT = 500

Offers = OrderedDict[str, InlineResult]


@dataclass(frozen=True)
class Scene:
    person: Person
    chat: Chat
    offers: Offers


class _Action(msgspec.Struct, tag=str.lower, rename="camel"):
    person: int
    chat: int

    @abstractmethod
    async def run(self, scene: Scene) -> Wire: ...


class Say(_Action):
    text: str
    reply_to: int = 0

    async def run(self, scene: Scene) -> Wire:
        if not 0 < utf16_length(self.text.strip()) <= TEXT_LIMIT:
            raise ValueError(f"a message has 1 to {TEXT_LIMIT} characters")
        scene.person.say(scene.chat, self.text, scene.chat.history.get(self.reply_to))
        return {}


class Upload(_Action):
    name: str
    data: bytes
    reply_to: int = 0

    async def run(self, scene: Scene) -> Wire:
        quoted = scene.chat.history.get(self.reply_to)
        scene.person.send_file(scene.chat, self.name, self.data, reply_to=quoted)
        return {}


class Tap(_Action):
    message: int
    data: str

    async def run(self, scene: Scene) -> Wire:
        async with scene.person.telegram.patience(PATIENCE, "No answer to a tap"):
            toast = await scene.person.press(scene.chat.history[self.message], self.data)
        return {"text": str(toast), "alert": toast.alert, "url": toast.url}


class AskWidget(_Action):
    message: int
    data: str

    async def run(self, scene: Scene) -> Wire:
        message = scene.chat.history[self.message]
        try:
            return {"result": await scene.person.ask_widget(message, self.data)}
        except WidgetRequestError as error:
            return {"error": error.code}


class Ask(_Action):
    query: str

    async def run(self, scene: Scene) -> Wire:
        answer = await scene.person.ask_inline(scene.chat, self.query)
        results = []
        for result in answer.results:
            offer = secrets.token_hex(8)
            scene.offers[offer] = result
            results.append(
                {
                    "offer": offer,
                    "title": result.title,
                    "description": result.description or result.text,
                    "file": file_view(result.content.file),
                }
            )
        while len(scene.offers) > OFFERS_KEPT:
            scene.offers.popitem(last=False)
        return {"results": results, "button": answer.button}


class Choose(_Action):
    offer: str

    async def run(self, scene: Scene) -> Wire:
        scene.person.choose(scene.chat, scene.offers[self.offer])
        return {}


class Launch(_Action):
    start_param: str | None = None

    async def run(self, scene: Scene) -> Wire:
        return {"initData": scene.person.telegram.init_data(scene.person, self.start_param)}


ACTIONS: msgspec.json.Decoder[_Action] = msgspec.json.Decoder(
    Say | Upload | Tap | AskWidget | Ask | Choose | Launch
)
