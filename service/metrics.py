"""What Prometheus can read about this process."""

from prometheus_client import Counter, Gauge, Histogram

from storage import metrics as queues

TAPS = Counter("takhteh_taps", "Buttons tapped in chats")
FLOODS = Counter("takhteh_telegram_429", "Calls that a messenger refused with 429")
TAP_TO_BOARD = Histogram(
    "takhteh_tap_to_board_seconds",
    "From a player's latest action to the messenger accepting the board that shows it",
    buckets=queues.SECONDS,
)
FAILURES = Counter("takhteh_failures", "Attempts that failed", ["what"])
FAILING = Gauge("takhteh_failing", "1 while something keeps failing", ["what"])
KNOWN = Gauge("takhteh_known", "The players and groups that the bot knows", ["what"])
TODAY = Gauge("takhteh_today", "Today's games, and the players and groups in them", ["what"])
