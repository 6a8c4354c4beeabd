"""A widget in a message, and the ways in which its requests to the bot fail."""

import msgspec

REQUEST_LIMIT = 64
ANSWER_SECONDS = 15


class Widget(msgspec.Struct, frozen=True, omit_defaults=True):
    html: str
    width: int = 0
    height: int = 0
    public_data: str = ""
    chat_data: str = ""
    allow_queries: bool = False

    def wire(self) -> dict[str, object]:
        fields: dict[str, object] = msgspec.to_builtins(self)
        fields.pop("allow_queries", None)
        return fields


class WidgetRequestError(Exception):
    """`code` is what the widget's script is told: NOT_ALLOWED, RATE_LIMITED, TIMEOUT or FAILED."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code
