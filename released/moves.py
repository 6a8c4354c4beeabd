"""Every module that a release had and that has moved since. Nothing else knows an old path."""

from collections.abc import Mapping
from typing import NamedTuple


class Move(NamedTuple):
    module: str
    names: Mapping[str, str] = {}
    """Old names of its contents and their members, and the new ones. `MODULE:NAME` is elsewhere."""
    parameters: Mapping[str, str] = {}


def _handlers(module: str, **elsewhere: str) -> Move:
    names = {name: f"bot.handlers.{now}" for name, now in elsewhere.items()}
    return Move(f"bot.handlers.{module}", names, {"visit": "request"})


def _into(folder: str, modules: str) -> dict[str, Move]:
    package = folder.partition(".")[0]
    return {f"{package}.{module}": Move(f"{folder}.{module}") for module in modules.split()}


MOVES = {
    **_into("service.matches", "table tables challenges lobby play robots records"),
    **_into("service.timing", "clocks uptime"),
    **_into("service.members", "people standings privacy"),
    **_into("service.learning", "coach reviews"),
    **_into("web.access", "allowances clients guards init_data refusals"),
    **_into("web.page", "assets phrases layout woodwork"),
    **_into("web.payloads", "views choices pictures frames advice"),
    **_into("sandbox.content", "entities formatting keyboards files mini_apps"),
    **_into("sandbox.network", "bodies spec faults flood updates"),
    **_into("sandbox.conversations", "chats groups messages profile queries people transcript"),
    "bot.arrivals": Move(
        "bot.incoming.receiver",
        {
            "Arrivals": "Receiver",
            "RefusedByTelegramError": "SetupRefusedError",
            "WEBHOOK_PATH": "released.retired:WEBHOOK_PATH",
            "log": "bot.chat_bot:log",
        },
    ),
    "bot.boards": Move("bot.outgoing.boards"),
    "bot.courier": Move(
        "bot.outgoing.sender",
        {"Courier": "Sender", "Manner": "SendOptions", "log": "bot.chat_bot:log"},
        {"manner": "options"},
    ),
    "bot.displays": Move("bot.outgoing.displays", {}, {"courier": "sender", "manner": "options"}),
    "bot.handlers.challenges": _handlers("play.challenges"),
    "bot.handlers.coach": _handlers("learn.coach"),
    "bot.handlers.finding": _handlers("play.finding"),
    "bot.handlers.games": _handlers("play.games"),
    "bot.handlers.greeting": _handlers("account.greeting", talk="talk:talk"),
    "bot.handlers.inline": _handlers("play.inline"),
    "bot.handlers.learning": _handlers("learn.book", question="learn.questions:ask"),
    "bot.handlers.membership": _handlers("account.membership"),
    "bot.handlers.personal": _handlers("account.personal"),
    "bot.handlers.standing": _handlers("account.standing"),
    "bot.handlers.turns": _handlers(
        "play.turns", resign="play.resigning:resign", tap_resign="play.resigning:tap_resign"
    ),
    "bot.inbox": Move("bot.incoming.inbox", {"KINDS": "bot.messengers.telegram:KINDS"}),
    "bot.links": Move("bot.messengers.links"),
    "bot.markup": Move("bot.messengers.api.markup"),
    "bot.menus": Move("bot.incoming.menus", {"introductions": "released.retired:introductions"}),
    "bot.outbox": Move(
        "bot.outgoing.outbox", {"Letter": "Reply"}, {"courier": "sender", "letter": "reply"}
    ),
    "bot.pacing": Move("bot.outgoing.pacing"),
    "bot.painter": Move("bot.outgoing.painter"),
    "bot.reception": Move(
        "bot.incoming.dispatcher",
        {"Reception": "Dispatcher"},
        {"desk": "services", "letter": "body"},
    ),
    "bot.reports": Move("bot.outgoing.reports"),
    "bot.routes": Move("bot.incoming.routes"),
    "bot.transport": Move("bot.messengers.api.transport"),
    "bot.visit": Move(
        "bot.handlers.request",
        {
            "Visit": "Request",
            "Desk": "Services",
            "desk": "services",
            "arrive": "load_chat",
            "Alert": "bot.posts:Alert",
        },
        {"desk": "services"},
    ),
    "bot.wishes": Move(
        "bot.handlers.play.typed_terms",
        {
            "Wishes": "TypedTerms",
            "UnclearWishError": "UnclearTermsError",
            "read_wishes": "read_terms",
        },
    ),
    "service.brain": Move("service.robot_pool", {"Brain": "RobotPool"}),
    "service.workers": Move("storage.worker"),
    "web.reception": Move(
        "web.requests",
        {"Reception": "Requests", "opened_in_browser": "released.retired:opened_in_browser"},
    ),
}
