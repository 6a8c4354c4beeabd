"""The steps that Redis must take all at once.

Each script gets one key, the prefix of a shard, and builds the rest from it. They all carry the
same hash tag, so Redis Cluster keeps them on one node. Only on a single Redis is a script given
work for other shards.

    PREFIX doc:KIND:NAME       a 16-character version, then the body
    PREFIX due:QUEUE           sorted set: an item's due time, or the end of its lease
    PREFIX held:QUEUE          hash: the token of the claim on an item
    PREFIX again:QUEUE         hash: the due time asked for while the item was claimed
    PREFIX failures:QUEUE      hash: how often in a row an item has failed
    PREFIX letters:QUEUE:NAME  list: an item's payloads
    PREFIX ranking:NAME        sorted set
    PREFIX allowance:NAME      sorted set: the times of recent uses
"""

_QUEUES = """
local prefix = KEYS[1]
local channel, shard = string.match(prefix, '^(.*):{(%d+)}:$')
local function payloads(queue, name) return prefix .. 'letters:' .. queue .. ':' .. name end
local function schedule(queue, name, due, only_earlier)
  local function holds(old) return only_earlier and old and tonumber(old) <= tonumber(due) end
  if redis.call('HEXISTS', prefix .. 'held:' .. queue, name) == 1 then
    if not holds(redis.call('HGET', prefix .. 'again:' .. queue, name)) then
      redis.call('HSET', prefix .. 'again:' .. queue, name, due)
    end
  elseif not holds(redis.call('ZSCORE', prefix .. 'due:' .. queue, name)) then
    redis.call('ZADD', prefix .. 'due:' .. queue, due, name)
    if redis.call('ZRANK', prefix .. 'due:' .. queue, name) == 0 then
      redis.call('PUBLISH', channel, queue .. ' ' .. shard .. ' ' .. due)
    end
  end
end
local function schedule_work(first)
  for i = first, #ARGV, 5 do
    local queue, name, due, payload = unpack(ARGV, i + 1, i + 4)
    shard = ARGV[i]
    prefix = channel .. ':{' .. shard .. '}:'
    if payload ~= '' then redis.call('RPUSH', payloads(queue, name), payload) end
    schedule(queue, name, due, payload ~= '')
  end
end
"""

SCHEDULE = _QUEUES + "schedule_work(1)"

WRITE = (
    _QUEUES
    + """
local name, expected, value, life, announce = unpack(ARGV, 1, 5)
local key = prefix .. 'doc:' .. name
local version = redis.call('GETRANGE', key, 0, 15)
if version ~= expected then
  -- Finding our own version means that this is a repeat of a call whose reply was lost.
  return version == string.sub(value, 1, 16) and 1 or 0
end
if value == '' then redis.call('DEL', key, key .. '/annex')
elseif life == '0' then redis.call('DEL', key)
elseif life == '' then redis.call('SET', key, value)
else redis.call('SET', key, value, 'PX', life) end
schedule_work(6)
if announce ~= '' then redis.call('PUBLISH', channel, name) end
return 1
"""
)

CLAIM = (
    _QUEUES
    + """
local queue, now, limit, lease_end, token, last_payload = unpack(ARGV)
local due = prefix .. 'due:' .. queue
local found = redis.call('ZRANGEBYSCORE', due, '-inf', now, 'WITHSCORES', 'LIMIT', 0, limit)
local claims = {}
for i = 1, #found, 2 do
  local name = found[i]
  redis.call('ZADD', due, lease_end, name)
  redis.call('HSET', prefix .. 'held:' .. queue, name, token)
  redis.call('HDEL', prefix .. 'again:' .. queue, name)
  claims[#claims + 1] = {
    name, found[i + 1], redis.call('HGET', prefix .. 'failures:' .. queue, name) or '0',
    redis.call('LRANGE', payloads(queue, name), 0, last_payload)}
end
return {claims, redis.call('ZRANGE', due, 0, 0, 'WITHSCORES')[2] or 'inf'}
"""
)

RENEW = """
local queue, name, token, lease_end = unpack(ARGV)
if redis.call('HGET', KEYS[1] .. 'held:' .. queue, name) ~= token then return 0 end
redis.call('ZADD', KEYS[1] .. 'due:' .. queue, lease_end, name)
return 1
"""

FINISH = (
    _QUEUES
    + """
local queue, name, token, claimed, again, failures, now = unpack(ARGV, 1, 7)
if redis.call('HGET', prefix .. 'held:' .. queue, name) ~= token then return end
redis.call('HDEL', prefix .. 'held:' .. queue, name)
if claimed ~= '0' then redis.call('LTRIM', payloads(queue, name), claimed, -1) end
for i = #ARGV, 8, -1 do redis.call('LPUSH', payloads(queue, name), ARGV[i]) end
local due = redis.call('HGET', prefix .. 'again:' .. queue, name)
if due then redis.call('HDEL', prefix .. 'again:' .. queue, name) end
if again ~= '' and (not due or tonumber(again) < tonumber(due)) then due = again end
if not due and redis.call('EXISTS', payloads(queue, name)) == 1 then due = now end
if due and failures ~= '0' then redis.call('HSET', prefix .. 'failures:' .. queue, name, failures)
else redis.call('HDEL', prefix .. 'failures:' .. queue, name) end
if due then schedule(queue, name, due) else redis.call('ZREM', prefix .. 'due:' .. queue, name) end
"""
)

SPEND = """
local key, token, now = KEYS[1] .. 'allowance:' .. ARGV[1], ARGV[2], tonumber(ARGV[3])
local free, longest, uses = 0, 0, redis.call('ZCARD', key)
for i = 4, #ARGV, 2 do
  local seconds = tonumber(ARGV[i + 1])
  if uses >= tonumber(ARGV[i]) then
    local use = redis.call('ZRANGE', key, '-' .. ARGV[i], '-' .. ARGV[i], 'WITHSCORES')[2]
    if use then free = math.max(free, use + seconds) end
  end
  longest = math.max(longest, seconds)
end
if free > now and not redis.call('ZSCORE', key, token) then return tostring(free - now) end
redis.call('ZREMRANGEBYSCORE', key, '-inf', now - longest)
redis.call('ZADD', key, ARGV[3], token)
redis.call('EXPIRE', key, math.ceil(longest))
return '0'
"""

# In a script, because its reply has the same shape in every version of the protocol.
RANKING = """
return redis.call('ZREVRANGE', KEYS[1] .. 'ranking:' .. ARGV[1], 0, ARGV[2], 'WITHSCORES')
"""

DOCUMENT = """
local key = KEYS[1] .. 'doc:' .. ARGV[1]
local value, annex = unpack(redis.call('MGET', key, key .. '/annex'))
return {value or '', redis.call('PTTL', key), annex or ''}
"""

HOLDS = """
return string.find(redis.call('GET', KEYS[1] .. 'doc:' .. ARGV[1]) or '', ARGV[2], 17, true) or 0
"""

DROP_ITEM = """
redis.call('DEL', KEYS[1] .. 'letters:' .. ARGV[1] .. ':' .. ARGV[2])
redis.call('ZREM', KEYS[1] .. 'due:' .. ARGV[1], ARGV[2])
for _, hash in ipairs({'held:', 'again:', 'failures:'}) do
  redis.call('HDEL', KEYS[1] .. hash .. ARGV[1], ARGV[2])
end
"""

ITEMS = (
    _QUEUES
    + """
local found, items = redis.call('ZRANGE', prefix .. 'due:' .. ARGV[1], 0, -1, 'WITHSCORES'), {}
for i = 1, #found, 2 do
  local waiting = redis.call('LRANGE', payloads(ARGV[1], found[i]), 0, -1)
  items[#items + 1] = {found[i], found[i + 1], waiting}
end
return items
"""
)

PUT_ITEM = (
    _QUEUES
    + """
local queue, name, due = unpack(ARGV, 1, 3)
redis.call('DEL', payloads(queue, name))
for i = 4, #ARGV do redis.call('RPUSH', payloads(queue, name), ARGV[i]) end
schedule(queue, name, due)
"""
)
