"""What Prometheus can read about this process."""

from prometheus_client import Counter, Histogram

from storage import metrics as queues

TAPS = Counter("takhteh_taps", "Buttons tapped in chats")
FLOODS = Counter("takhteh_telegram_429", "Calls that Telegram refused with 429")
TAP_TO_BOARD = Histogram(
    "takhteh_tap_to_board_seconds",
    "From a player's latest action to Telegram accepting the board that shows it",
    buckets=queues.SECONDS,
)
QUEUE_AGE, SET_ASIDE = queues.QUEUE_AGE, queues.SET_ASIDE
