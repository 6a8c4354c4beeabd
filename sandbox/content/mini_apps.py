"""The signed `initData` with which Telegram opens a Mini App."""

import hmac
from urllib.parse import quote, urlencode

import msgspec

from sandbox.content.entities import User


def sign_init_data(token: str, user: User, auth_date: int, start_param: str | None) -> str:
    profile = {key: value for key, value in msgspec.to_builtins(user).items() if key != "is_bot"}
    fields = {
        "user": msgspec.json.encode(profile).decode(),
        "auth_date": str(auth_date),
        # Only Telegram can make the real Ed25519 signature, but the hash must cover the field.
        "signature": "sandbox",
    }
    if start_param:
        fields["start_param"] = start_param
    checked = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    fields["hash"] = hmac.digest(secret, checked.encode(), "sha256").hex()
    return urlencode(fields, quote_via=quote)
