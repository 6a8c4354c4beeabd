"""The settings, checked at the start."""

import re
from collections.abc import Mapping
from ipaddress import ip_address
from typing import Annotated, Any, Literal, get_args
from urllib.parse import unquote, urlsplit

import msgspec
from msgspec import Meta

from service.ids import read_id
from texts.catalogue import LANGUAGES, Language, words

_HOST = r"([^/@\s:]+|\[[0-9A-Fa-f:.]+\])(:[0-9]{1,5})?"
_LOGIN = r"([^/\s]*@)?"

Token = Annotated[
    str,
    Meta(
        pattern=r"^[0-9]+:[A-Za-z0-9_-]+\Z",
        description="what @BotFather gave you: digits, a colon, and a long row of letters",
    ),
]
ApiUrl = Annotated[
    str,
    Meta(
        pattern=rf"^https?://{_HOST}(/\S*)?\Z",
        description="an address such as https://api.telegram.org",
    ),
]
ProxyUrl = Annotated[
    str,
    Meta(
        pattern=rf"^(https?|socks5h?)://{_LOGIN}{_HOST}\Z",
        description="an address such as http://127.0.0.1:8118 or socks5://127.0.0.1:1080",
    ),
]
RedisUrl = Annotated[
    str,
    Meta(
        pattern=rf"^(rediss?://{_LOGIN}{_HOST}(/[0-9]+)?|unix://\S+?)(\?\S+)?\Z",
        description="an address such as redis://127.0.0.1:6379/0",
    ),
]
PublicUrl = Annotated[
    str,
    Meta(
        pattern=rf"^https?://{_HOST}\Z",
        description="an address with https and no path, such as https://takhteh.example.org",
    ),
]
Host = Annotated[
    str,
    Meta(
        pattern=r"^([\w.-]+|[0-9A-Fa-f.]*(:[0-9A-Fa-f.]*){2,7})\Z",
        description="an address of this machine, such as 127.0.0.1",
    ),
]
Port = Annotated[int, Meta(ge=0, le=65535, description="a whole number from 0 to 65535")]
Count = Annotated[int, Meta(ge=0, le=10**6, description="a whole number from 0 to 1000000")]
Switch = Annotated[bool, Meta(description="true or false")]
Limit = Annotated[float, Meta(gt=0, le=1e12, description="a number above 0")]


class SetupError(Exception):
    """The bot cannot run as it is set up. The message is one line that says what to fix."""


class Settings(msgspec.Struct, frozen=True, rename="upper"):
    telegram_bot_token: Token = ""
    telegram_api_url: ApiUrl = "https://api.telegram.org"
    proxy_url: ProxyUrl = ""
    updates: Annotated[Literal["polling", "webhook"], Meta(description="polling or webhook")] = (
        "polling"
    )
    redis_url: RedisUrl = ""
    redis_cluster: Switch = False
    data_dir: Annotated[str, Meta(description="a folder")] = "data"
    host: Host = "127.0.0.1"
    port: Port = 8080
    public_url: PublicUrl = ""
    metrics_host: Host = "127.0.0.1"
    metrics_port: Port = 0
    default_language: Annotated[Language, Meta(description=" or ".join(LANGUAGES))] = "fa"
    group_messages_per_minute: Limit = 20
    chat_messages_per_second: Limit = 1
    total_messages_per_second: Limit = 30
    robot_processes: Annotated[int, Meta(ge=1, le=60, description="a number from 1 to 60")] = 1
    analysed_games_per_hour: Count = 200
    bale_bot_token: Token = ""
    bale_api_url: ApiUrl = "https://tapi.bale.ai"
    bale_proxy_url: ProxyUrl = ""
    redis_accept_data_loss: Switch = False
    keep_matches_days: Count = 0
    owners: Annotated[
        str, Meta(description="IDs as /id tells them, such as 12345678, bale:87654321")
    ] = ""
    support: Annotated[
        str, Meta(max_length=100, description="a contact of at most 100 characters, such as @name")
    ] = ""
    backup_days: Annotated[int, Meta(ge=0, le=365, description="a number from 0 to 365")] = 5

    def __repr__(self) -> str:
        return "Settings(…)"

    @property
    def is_sandbox(self) -> bool:
        return not (self.telegram_bot_token or self.bale_bot_token)

    @property
    def keeps_backups(self) -> bool:
        """Whether the bot makes them by itself. A Redis is backed up by whoever runs it."""
        return bool(self.backup_days) and not (self.redis_url or self.is_sandbox)

    @property
    def owner_ids(self) -> list[int]:
        return _ids(self.owners)

    @property
    def is_exposed(self) -> bool:
        """Whether other machines can reach the pages."""
        return bool(self.public_url) or not _is_loopback(self.host)

    @property
    def secrets(self) -> list[str]:
        urls = self.redis_url, self.proxy_url, self.bale_proxy_url
        passwords = (unquote(urlsplit(url).password or "") for url in urls)
        tokens = self.telegram_bot_token, self.bale_bot_token
        found = *(token.partition(":")[2] for token in tokens), *passwords
        # Hiding a very short one would only riddle the log, and give it away by doing so.
        return [secret for secret in found if len(secret) > 3]


_FIELDS = {field.encode_name: field for field in msgspec.structs.fields(Settings)}
NAMES = frozenset(_FIELDS)

_WORDS = {"UPDATES", "REDIS_CLUSTER", "REDIS_ACCEPT_DATA_LOSS", "DEFAULT_LANGUAGE"}
_SYNONYMS = {
    **dict.fromkeys(("yes", "on"), "true"),
    **dict.fromkeys(("no", "off"), "false"),
}


def read_settings(texts: Mapping[str, str]) -> Settings:
    """Settings from texts by name. No message quotes a value, since it may be a secret."""
    settings = Settings(**{_FIELDS[name].name: _read(name, texts[name]) for name in texts})
    if settings.updates == "webhook" and not settings.public_url:
        raise SetupError(
            "UPDATES=webhook needs PUBLIC_URL, the address that the messenger can reach"
        )
    if settings.redis_cluster and not settings.redis_url:
        raise SetupError("REDIS_CLUSTER=true needs REDIS_URL, the address of one of its nodes")
    if settings.metrics_port and settings.metrics_port == settings.port:
        raise SetupError("METRICS_PORT must differ from PORT, which is the public one")
    return settings


def _read(name: str, text: str) -> Any:
    kind = _FIELDS[name].type
    if name in _WORDS:
        word = re.split("[-_]", text.lower())[0]
        text = _SYNONYMS.get(word, word)
    if name == "DEFAULT_LANGUAGE":
        called = (code for code in LANGUAGES if text in map(str.lower, words(code).names))
        text = next(called, text)
    try:
        if name.endswith("_URL"):
            text = _checked_url(name, text)
        if name == "OWNERS" and min(_ids(text), default=0) <= 0:
            raise ValueError(name)
        return msgspec.convert(text, kind, strict=False)
    except ValueError:
        raise SetupError(f"{name} must be {get_args(kind)[1].description}") from None


def _ids(text: str) -> list[int]:
    return [read_id(each) for each in re.findall(r"[^\s,;،]+", re.sub(r"\s*:\s*", ":", text))]


def _checked_url(name: str, text: str) -> str:
    url = urlsplit(text)
    is_local = _is_loopback(url.hostname or "")
    if url.port == 0 or (name == "PUBLIC_URL" and url.scheme == "http" and not is_local):
        raise ValueError(name)
    return (url.scheme + text[len(url.scheme) :]).rstrip("/")


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
