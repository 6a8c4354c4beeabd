"""A messenger: the way to it, the token, the clock, the bot's settings there, and its updates."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from email.utils import parsedate_to_datetime
from urllib.parse import urlsplit

from bot.messengers.delivery import (
    Cause,
    CertificateError,
    ConflictError,
    FloodError,
    LineError,
    RejectedError,
    TokenError,
)
from bot.messengers.messenger import Messenger
from service.ids import messenger_of, own_id, written_id
from takhteh.checks.verdicts import Verdict, failure, note, ok
from takhteh.settings import Settings

_CLOCK_TOLERANCE = 60
_PATIENCE = 8
_POLL = 3
"""Another poller comes back within so many seconds of being interrupted, and interrupts us."""
_RECENT = 600


async def check_proxy(setting: str, proxy: str) -> Verdict:
    url = urlsplit(proxy)
    port = url.port or {"http": 80, "https": 443}.get(url.scheme, 1080)
    try:
        async with asyncio.timeout(_PATIENCE):
            _, writer = await asyncio.open_connection(url.hostname, port)
    except OSError:
        advice = (
            "Start the proxy, or correct its address. In a container, 127.0.0.1 is not the host."
        )
        return failure(setting, f"nothing answers at {url.hostname}, port {port}", advice)
    writer.close()
    return ok(setting, "the proxy takes connections")


async def check_token(messenger: Messenger, *, has_proxy: bool) -> Verdict:
    """Connects the messenger."""
    name, (token_setting, proxy_setting, giver) = messenger.name, messenger.setup
    refused = failure(token_setting, f"{name} refuses it", f"Copy it again from {giver}.")
    try:
        await messenger.connect()
    except TokenError:
        return refused
    except CertificateError as error:
        advice = f"Check the host's date and its ca-certificates, and who runs {proxy_setting}."
        return failure(name, f"it answers, but {error}", advice)
    except RejectedError as error:
        return (
            refused
            if error.cause is Cause.NO_SUCH_METHOD
            else failure(name, f"it refuses the bot ({error})", f"Try another {proxy_setting}.")
        )
    except FloodError as flood:
        return failure(name, "it asks for a pause", f"Try again in {flood.seconds:.0f} seconds.")
    except LineError as error:
        if has_proxy:
            advice = f"Check its kind (http or socks5), its login, and that it reaches {name}."
            return failure(proxy_setting, f"{name} is not reached through it ({error})", advice)
        advice = f"Where it is filtered, set {proxy_setting}. Check {name.upper()}_API_URL."
        return failure(name, f"it cannot be reached ({error})", advice)
    return ok(token_setting, f"{name} knows the bot as @{messenger.username}")


async def check_connected(
    settings: Settings, messenger: Messenger, *, is_running: bool
) -> AsyncIterator[Verdict]:
    for verdict in *_clock(messenger), *_profile(settings, messenger):
        yield verdict
    try:
        yield await _updates(settings, messenger, is_running=is_running)
        for owner in settings.owner_ids:
            if messenger_of(str(owner)) == messenger.number:
                yield await _owner(messenger, owner)
    except (LineError, FloodError, RejectedError) as error:
        yield failure(
            messenger.name, f"a later call failed ({error})", "The line is unsteady: check again."
        )


def _clock(messenger: Messenger) -> Iterator[Verdict]:
    if messenger.server_date:
        off = time.time() - parsedate_to_datetime(messenger.server_date).timestamp()
        if abs(off) > _CLOCK_TOLERANCE:
            how = f"{abs(off):.0f} seconds {'ahead of' if off > 0 else 'behind'} {messenger.name}'s"
            yield failure("clock", f"it is {how}", "Switch on time sync: timedatectl set-ntp true.")
        else:
            yield ok("clock", f"it agrees with {messenger.name}'s")


def _profile(settings: Settings, messenger: Messenger) -> Iterator[Verdict]:
    subject = messenger.setup.token_giver
    if not messenger.can_join_groups:
        yield failure(
            subject,
            "the bot may not be added to groups",
            "Send /setjoingroups there, and enable it.",
        )
    else:
        yield ok(subject, "the bot may be added to groups")
    if messenger.reads_all_talk:
        yield note(
            subject, "privacy mode is off, which the bot does not need", "Send /setprivacy there."
        )
    if messenger.has_group_links and not messenger.has_inline_mode:
        advice = "The bot switches it on when it starts. If this stays, send /setinline there."
        yield note(subject, "inline mode is off", advice)
    if messenger.has_group_links and settings.public_url and not messenger.has_main_app:
        advice = "Under Bot Settings, configure it with PUBLIC_URL."
        yield note(
            subject,
            "there is no Mini App, so in a group the browser board takes a tap more",
            advice,
        )


async def _updates(settings: Settings, messenger: Messenger, *, is_running: bool) -> Verdict:
    """No update is confirmed, so none is lost. A running bot's poll is never interrupted."""
    subject, state = f"updates from {messenger.name}", await messenger.webhook_state()
    own = settings.public_url + messenger.webhook_path()
    is_own = settings.updates == "webhook" and f"{state.url}/".startswith(f"{own}/")
    if state.url and not is_own:
        # Only the host, since the path may be a secret.
        advice = (
            "If another program uses this bot, stop it or make a new bot. A start takes it over."
        )
        return failure(subject, f"they go to a webhook at {urlsplit(state.url).hostname}", advice)
    if state.url:
        if state.pending_update_count and state.last_error_date > time.time() - _RECENT:
            cause = state.last_error_message.replace(state.url, "the webhook")
            return failure(
                subject,
                f"the webhook fails ({cause})",
                "Check that the bot runs, and its reverse proxy.",
            )
        return ok(subject, "the webhook is set, and nothing is stuck")
    if is_running:
        return ok(subject, "they are left to the running bot")
    try:
        await messenger.poll(None, _POLL)
    except ConflictError:
        return failure(
            subject,
            "another program is polling for them",
            "Stop it, or give this bot a token of its own.",
        )
    return ok(subject, "no other program was seen polling")


async def _owner(messenger: Messenger, owner: int) -> Verdict:
    fields = {"chat_id": own_id(messenger.number, owner), "action": "typing"}
    try:
        await messenger.call("sendChatAction", fields)
    except RejectedError:
        advice = "They must send /start to the bot. /id tells them their ID."
        return failure("OWNERS", f"the bot cannot write to {written_id(owner)}", advice)
    return ok("OWNERS", "the bot can write to an owner")
