"""The store on Redis or Redis Cluster."""

import asyncio
import hashlib
import math
import secrets
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from itertools import chain, compress, count, islice
from typing import Any, Self

from redis.asyncio import Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import ConstantBackoff
from redis.exceptions import NoScriptError, RedisClusterException, RedisError, ResponseError

from storage import redis_scripts as scripts
from storage.redis_batches import Batches
from storage.redis_safety import risk_of
from storage.relay import within_shard
from storage.store import (
    ANNEX,
    Claim,
    Clock,
    Copy,
    DocumentCopy,
    RankingCopy,
    Rate,
    Store,
    Stored,
    StoreDownError,
    StoreTooOldError,
    Work,
    WorkCopy,
    is_named_by,
    shard_of,
)

_VERSION = 16
_REWRITES = Rate(6, 3600)
_OLDEST = 6, 2
_CLUSTER_CONNECTIONS = 64
_DOWN = (RedisError, RedisClusterException, OSError)


class RedisStore(Store):
    def __init__(
        self, url: str, prefix: str, *, cluster: bool = False, clock: Clock = time.time
    ) -> None:
        super().__init__(clock)
        self._prefix = prefix
        # Versions and claims need only differ, between processes too.
        self._tokens = (f"{n:0{_VERSION}x}" for n in count(secrets.randbits(4 * _VERSION - 1)))
        # On a server too old for its newer protocol, the client would log a warning at each try.
        options: dict[str, Any] = {"retry": Retry(ConstantBackoff(0.1), 2), "protocol": 2}
        self._redis: Any
        self._batches: Batches | None = None
        if cluster:
            self._redis = RedisCluster.from_url(url, **options)
        else:
            self._redis = Redis.from_url(url, **options)
            self._batches = Batches(self._redis.connection_pool.make_connection())
        # The cluster client has no blocking pool: past its size it would raise.
        self._in_flight = asyncio.Semaphore(_CLUSTER_CONNECTIONS)

    async def __aenter__(self) -> Self:
        try:
            await self._call("PING")
            await self._check_version()
        except StoreDownError:
            await self._close()
            raise
        self._listening = asyncio.create_task(self._listen())
        return self

    async def __aexit__(self, *_: object) -> None:
        # The client's time-outs can swallow a cancellation, so it is repeated until it holds.
        while self._listening.cancel():
            await asyncio.wait([self._listening], timeout=0.1)
        await self._close()

    async def _check_version(self) -> None:
        with _reachable():
            try:
                found = str((await self._redis.info("server"))["redis_version"])
            except ResponseError:
                # A user without the right to ask can still play.
                return
        if tuple(map(int, found.split(".")[:2])) < _OLDEST:
            raise StoreTooOldError("Redis", found, _OLDEST)

    async def _close(self) -> None:
        if self._batches:
            await self._batches.close()
        await self._redis.aclose()

    async def _listen(self) -> None:
        while True:
            with suppress(*_DOWN):
                async with self._redis.pubsub() as channel:
                    await channel.subscribe(self._prefix)
                    async for message in channel.listen():
                        if message["type"] == "message":
                            self.notices.deliver(message["data"].decode())
                        else:
                            self.notices.wake_all()
            await asyncio.sleep(0.5)

    async def _call(self, *command: object) -> Any:
        try:
            if self._batches:
                return await self._batches.execute_command(*command)
            async with self._in_flight:
                return await self._redis.execute_command(*command)
        except NoScriptError:
            raise
        except _DOWN as error:
            raise StoreDownError(f"Redis: {str(error) or 'no answer'}") from error

    async def _run(self, script: str, shard: int, *arguments: object) -> Any:
        try:
            return await self._call("EVALSHA", _sha(script), 1, self._shard(shard), *arguments)
        except NoScriptError:
            return await self._call("EVAL", script, 1, self._shard(shard), *arguments)

    def _shard(self, shard: int) -> str:
        return f"{self._prefix}:{{{shard}}}:"

    def _key(self, kind: str, name: str) -> str:
        return f"{self._shard(shard_of(name))}{kind}:{name}"

    def _document(self, key: str) -> str:
        kind, _, name = key.partition(":")
        return self._key(f"doc:{kind}", name)

    def _milliseconds_until(self, time: float) -> int:
        """Redis is told how long a key lives, not until when, because its clock is not ours."""
        return max(0, math.ceil((time - self.clock()) * 1000))

    async def risk(self) -> str | None:
        with _reachable():
            return await risk_of(self._redis)

    async def read(self, key: str) -> Stored | None:
        value = await self._call("GET", self._document(key))
        return Stored(value[:_VERSION].decode(), value[_VERSION:]) if value else None

    async def write(
        self,
        key: str,
        body: bytes | None,
        expected: str | None,
        *,
        work: Sequence[Work] = (),
        expires: float | None = None,
        announce: bool = False,
    ) -> bool:
        value = b"" if body is None else next(self._tokens).encode() + body
        life = "" if expires is None else self._milliseconds_until(expires)
        name = key.partition(":")[2]
        if not self._batches:
            work = within_shard(name, work, self.clock())
        arguments = key, expected or "", value, life, "1" if announce else "", *_flat(work)
        return bool(await self._run(scripts.WRITE, shard_of(name), *arguments))

    async def schedule(self, work: Sequence[Work]) -> None:
        by_shard: dict[int, list[Work]] = defaultdict(list)
        for item in work:
            by_shard[shard_of(item.name)].append(item)
        await asyncio.gather(
            *(self._run(scripts.SCHEDULE, shard, *_flat(own)) for shard, own in by_shard.items())
        )

    async def unschedule(self, queue: str, name: str) -> None:
        await self._run(scripts.DROP_ITEM, shard_of(name), queue, name)

    async def claim(
        self, queue: str, shard: int, limit: int, lease: float, *, all_payloads: bool = False
    ) -> tuple[list[Claim], float]:
        now, token, last_payload = self.clock(), next(self._tokens), -1 if all_payloads else 0
        found, next_due = await self._run(
            scripts.CLAIM, shard, queue, now, limit, now + lease, token, last_payload
        )
        return [
            Claim(queue, name.decode(), token, float(due), int(failures), payloads)
            for name, due, failures, payloads in found
        ], float(next_due)

    async def peek(self, queue: str, name: str) -> list[bytes]:
        return list(await self._call("LRANGE", self._key(f"letters:{queue}", name), 0, -1))

    async def renew(self, claim: Claim, lease: float) -> bool:
        shard = shard_of(claim.name)
        return bool(await self._run(scripts.RENEW, shard, *claim[:3], self.clock() + lease))

    async def finish(
        self,
        claim: Claim,
        *,
        keep: Sequence[bytes] = (),
        again: float | None = None,
        failures: int = 0,
    ) -> None:
        arguments = len(claim.payloads), "" if again is None else again, failures, self.clock()
        await self._run(scripts.FINISH, shard_of(claim.name), *claim[:3], *arguments, *keep)

    async def rank(self, ranking: str, member: str, score: float | None) -> None:
        key = self._key("ranking", ranking)
        await self._call(*(("ZREM", key) if score is None else ("ZADD", key, score)), member)

    async def ranking(self, ranking: str, limit: int | None = None) -> list[tuple[str, float]]:
        last = -1 if limit is None else limit - 1
        found = await self._run(scripts.RANKING, shard_of(ranking), ranking, last)
        return [(m.decode(), float(s)) for m, s in zip(found[::2], found[1::2], strict=True)]

    async def spend(self, allowance: str, rates: Sequence[Rate], use: str = "") -> float:
        arguments = allowance, use or next(self._tokens), self.clock(), *chain(*rates)
        return float(await self._run(scripts.SPEND, shard_of(allowance), *arguments))

    async def _keys(self, pattern: str = "*") -> list[tuple[int, str, str]]:
        """The shard, kind and name of each key that ends like this."""
        with _reachable():
            # A scan may name a key twice, and payloads must not be put back twice.
            scan = self._redis.scan_iter(f"{self._prefix}:{{*}}:{pattern}", count=1000)
            keys = sorted({key.decode().removeprefix(f"{self._prefix}:{{") async for key in scan})
        parts = (key.split(":", 2) for key in keys)
        return [(int(shard.rstrip("}")), kind, name) for shard, kind, name in parts]

    async def search(self, kind: str, text: str) -> list[str]:
        keys, found = iter(await self._keys(f"doc:{kind}:*")), list[str]()
        while batch := list(islice(keys, 50)):
            asked = (self._run(scripts.HOLDS, shard, key, text) for shard, _, key in batch)
            holding = compress(batch, await asyncio.gather(*asked))
            found += (key.partition(":")[2] for *_, key in holding)
        return found

    async def erase(self, words: Collection[str]) -> None:
        """Redis sifts its keys by itself, in steps so short that they hold up nobody."""
        queues = await self._keys("due:*")
        for word in words:
            for shard, kind, name in await self._keys(f"*{word}*"):
                if is_named_by(name.partition(":")[2], words):
                    await self._call("DEL", f"{self._shard(shard)}{kind}:{name}")
            for shard, _, queue in queues:
                scan = self._redis.zscan_iter(f"{self._shard(shard)}due:{queue}", f"*{word}*", 1000)
                with _reachable():
                    items = [item.decode() async for item, _ in scan]
                for item in (item for item in items if is_named_by(item, words)):
                    await self.unschedule(queue, item)

    async def compact(self) -> bool:
        """Only an append-only file keeps the past. A user who may not rewrite it can still play."""
        if await self.spend("rewrites", [_REWRITES]):
            return False
        nodes = {} if self._batches else {"target_nodes": RedisCluster.ALL_NODES}
        with _reachable():
            try:
                if (await self._redis.info("persistence"))["aof_enabled"]:
                    await self._redis.execute_command("BGREWRITEAOF", **nodes)
            except ResponseError as error:
                return "in progress" not in str(error)
        return True

    async def copies(self) -> AsyncIterator[Copy]:
        for shard, kind, name in await self._keys():
            if kind == "doc" and not name.endswith(ANNEX):
                value, left, annex = await self._run(scripts.DOCUMENT, shard, name)
                expires = None if left == -1 else self.clock() + left / 1000
                if value:
                    yield DocumentCopy(name, value[_VERSION:].decode(), expires)
                if annex:
                    yield DocumentCopy(name + ANNEX, annex[_VERSION:].decode(), None)
            elif kind == "ranking":
                yield RankingCopy(name, dict(await self.ranking(name)))
            elif kind == "due":
                for item, due, payloads in await self._run(scripts.ITEMS, shard, name):
                    yield WorkCopy(name, item.decode(), float(due), [x.decode() for x in payloads])

    async def put(self, copies: Sequence[Copy]) -> None:
        await asyncio.gather(*map(self._put, copies))

    async def _put(self, copy: Copy) -> None:
        match copy:
            case DocumentCopy(key, body, expires):
                await self.write(key, body.encode(), None, expires=expires)
            case RankingCopy(name, scores):
                for member, score in scores.items():
                    await self.rank(name, member, score)
            case WorkCopy(queue, name, due, payloads):
                await self._run(scripts.PUT_ITEM, shard_of(name), queue, name, due, *payloads)


def _flat(work: Sequence[Work]) -> Iterator[object]:
    for queue, name, due, payload in work:
        yield from (shard_of(name), queue, name, due, payload or b"")


@contextmanager
def _reachable() -> Iterator[None]:
    try:
        yield
    except _DOWN as error:
        raise StoreDownError(f"Redis: {error}") from error


@cache
def _sha(script: str) -> str:
    return hashlib.sha1(script.encode(), usedforsecurity=False).hexdigest()
