"""Methods by which a bot gets its updates and the files in them."""

import re
from pathlib import Path

import msgspec

from sandbox.addresses import is_loopback, parse_url
from sandbox.content.files import DOWNLOAD_LIMIT, File
from sandbox.conversations.state import State
from sandbox.methods.method import Method, Uploads
from sandbox.refusals import bad_request
from sandbox.webhook import Webhook

LONGEST_POLL = 50


class GetUpdates(Method, kw_only=True):
    offset: int = 0
    limit: int = 100
    timeout: float = 0
    allowed_updates: list[str] | None = None

    async def run(self, telegram: State, uploads: Uploads) -> object:
        if self.allowed_updates is not None and not telegram.updates.webhook:
            telegram.updates.allowed = self.allowed_updates
        limit, timeout = min(max(self.limit, 1), 100), min(self.timeout, LONGEST_POLL)
        batch = await telegram.updates.poll(self.offset, limit, timeout)
        return [msgspec.Raw(update.body) for update in batch]


class SetWebhook(Method, kw_only=True):
    url: str = ""
    secret_token: str = ""
    max_connections: int = 40
    allowed_updates: list[str] | None = None
    drop_pending_updates: bool = False

    async def run(self, telegram: State, uploads: Uploads) -> object:
        if self.url and not is_loopback(parse_url(self.url)):
            raise bad_request("bad webhook: the sandbox delivers to loopback addresses only")
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", self.secret_token):
            raise bad_request("secret token contains unallowed characters")
        if self.allowed_updates is not None:
            telegram.updates.allowed = self.allowed_updates
        connections = min(max(self.max_connections, 1), 100)
        webhook = Webhook(telegram, self.url, self.secret_token, connections) if self.url else None
        await telegram.updates.set_webhook(webhook, drop_pending=self.drop_pending_updates)
        return True


class DeleteWebhook(Method, kw_only=True):
    drop_pending_updates: bool = False

    async def run(self, telegram: State, uploads: Uploads) -> object:
        await telegram.updates.set_webhook(None, drop_pending=self.drop_pending_updates)
        return True


class GetWebhookInfo(Method):
    async def run(self, telegram: State, uploads: Uploads) -> object:
        updates = telegram.updates
        info: dict[str, object] = {
            "url": "",
            "has_custom_certificate": False,
            "pending_update_count": len(updates.pending),
        }
        if updates.allowed:
            info["allowed_updates"] = updates.allowed
        if webhook := updates.webhook:
            info.update(
                webhook.last_error, url=webhook.url, max_connections=webhook.max_connections
            )
        return info


class GetFile(Method, kw_only=True):
    file_id: str

    async def run(self, telegram: State, uploads: Uploads) -> object:
        file = telegram.files.find(self.file_id)
        if telegram.local_files:
            return {**file.identity(), "file_path": str(_save(file, Path(telegram.local_files)))}
        if file.size > DOWNLOAD_LIMIT:
            raise bad_request("file is too big")
        return {**file.identity(), "file_path": f"files/{file.id}"}


def _save(file: File, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder.resolve() / file.id
    path.write_bytes(file.data)
    return path
