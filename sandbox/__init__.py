"""A local stand-in for Telegram: a Bot API server, people to talk to it, and a chat page."""

from sandbox.bale.server import BaleSandbox
from sandbox.content.keyboards import Button
from sandbox.content.widgets import Widget, WidgetRequestError
from sandbox.conversations.call_log import Call
from sandbox.conversations.chats import Chat, Direct, Private
from sandbox.conversations.groups import Group
from sandbox.conversations.messages import Message, Topic
from sandbox.conversations.people import Person
from sandbox.conversations.queries import InlineAnswer, InlineResult, Toast
from sandbox.network.faults import Fault, Faults
from sandbox.network.flood import Limits
from sandbox.network.line import Line
from sandbox.refusals import Refusal
from sandbox.server import Sandbox

__all__ = [
    "BaleSandbox",
    "Button",
    "Call",
    "Chat",
    "Direct",
    "Fault",
    "Faults",
    "Group",
    "InlineAnswer",
    "InlineResult",
    "Limits",
    "Line",
    "Message",
    "Person",
    "Private",
    "Refusal",
    "Sandbox",
    "Toast",
    "Topic",
    "Widget",
    "WidgetRequestError",
]
