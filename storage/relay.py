"""Carries work from a document's shard to another one, on Redis Cluster.

There one step can change only one shard. So such work is saved as a payload in the document's own
shard, and a worker schedules it from there. After a crash it may do that twice.
"""

from collections.abc import Sequence

import msgspec

from storage.store import Store, Work, shard_of
from storage.worker import Worker

_RELAY = "relay"


def within_shard(name: str, work: Sequence[Work], now: float) -> list[Work]:
    """The same work, as it can be saved together with the document of this name."""
    near = [item for item in work if shard_of(item.name) == shard_of(name)]
    far = [item for item in work if shard_of(item.name) != shard_of(name)]
    return [*near, Work(_RELAY, name, now, msgspec.json.encode(far))] if far else near


def relay_worker(store: Store) -> Worker:
    """Any store needs one, since a cluster's backup can be restored to it."""

    async def relay(_name: str, payload: bytes) -> None:
        await store.schedule(msgspec.json.decode(payload, type=list[Work]))

    return Worker.by_payload(store, _RELAY, relay, 64, attempts=None)
