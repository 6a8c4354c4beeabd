"""Telegram: its calls, and its updates as events."""
