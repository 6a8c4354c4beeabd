"""Bale, whose Bot API is a smaller relative of Telegram's."""
