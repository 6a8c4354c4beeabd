"""The touch board: a widget that runs inside a Telegram message, and its protocol."""
