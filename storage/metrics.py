"""What Prometheus can read about the queues."""

from prometheus_client import Counter, Histogram

SECONDS = (0.005, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60)

QUEUE_AGE = Histogram(
    "takhteh_queue_age_seconds",
    "How long an item had been due when a worker took it",
    ["queue"],
    buckets=SECONDS,
)
SET_ASIDE = Counter("takhteh_set_aside", "Items that kept failing and were set aside", ["queue"])
RETRIES = Counter("takhteh_retries", "Items that failed and are tried again", ["queue"])
