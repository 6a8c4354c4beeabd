"""The messengers that the settings name, and what else they say of the operator."""

from bot.chat_bot import Connection
from bot.messengers import Bale, Telegram
from service.ids import messenger_of
from service.limits import DAY
from service.operating.operator import Operator
from takhteh.settings import Settings


def connections_of(settings: Settings) -> list[Connection]:
    given = (
        (settings.telegram_bot_token, settings.telegram_api_url, settings.proxy_url, Telegram),
        (settings.bale_bot_token, settings.bale_api_url, settings.bale_proxy_url, Bale),
    )
    return [
        Connection(token, url, proxy or None, kind) for token, url, proxy, kind in given if token
    ]


def operator_of(settings: Settings) -> Operator:
    """An owner on a messenger that is not in use could never be told anything."""
    kinds = [connection.messenger for connection in connections_of(settings)] or [Telegram, Bale]
    messengers = frozenset(kind.number for kind in kinds)
    owners = (owner for owner in map(str, settings.owner_ids) if messenger_of(owner) in messengers)
    return Operator(
        frozenset(owners),
        messengers,
        settings.support,
        settings.keep_matches_days * DAY or None,
        settings.backup_days if settings.keeps_backups else 0,
    )
