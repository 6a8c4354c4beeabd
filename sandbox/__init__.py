"""A local stand-in for Telegram: a Bot API server, people to talk to it, and a chat page."""

from sandbox.bale.server import BaleSandbox
from sandbox.calls import Call
from sandbox.chats import Chat, Direct, Private
from sandbox.faults import Fault, Faults
from sandbox.flood import Limits
from sandbox.groups import Group, Topic
from sandbox.keyboards import Button
from sandbox.line import Line
from sandbox.messages import Message
from sandbox.people import Person
from sandbox.queries import InlineAnswer, InlineResult, Toast
from sandbox.refusals import Refusal
from sandbox.server import Sandbox
from sandbox.widgets import Widget, WidgetRequestError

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
