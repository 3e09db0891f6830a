-- The ledgers of records, histories, open races and reviews, and the ghosts' logs that rooms and records share.
-- A ledger has a `total` and, for each id, "size rank digests". Its two indexes give the ids by rank and by expiry.
local prefix = string.match(KEYS[1], '^.-}:')
local pins, ghost_logs = prefix .. 'pins', prefix .. 'ghost-logs'

local function ledger_of(key)
  local kind, id = string.match(key, '}:(%a+):(.*)')
  return prefix .. kind .. '-ledger', id
end

local function entry(ledger, id)
  local size, rank, digests = string.match(redis.call('HGET', ledger, id) or '', '(%d+) (%d+) (.*)')
  return tonumber(size), rank, digests
end

local function add_to_total(ledger, bytes)
  if redis.call('HINCRBY', ledger, 'total', bytes) == 0 then redis.call('HDEL', ledger, 'total') end
end

-- Those who have pinned a record. Data format 1 named nobody: its leaderboards only took the expiry away.
local function holders(key)
  local _, id = ledger_of(key)
  return redis.call('HGET', pins, id) or redis.call('PTTL', key) == -1 and 'leaderboard' or ''
end

-- Count one user more or less of a log. It goes with the last, and is in the total while any record has it.
local function count_user(digest, users, change)
  local count = redis.call('HINCRBY', ghost_logs, digest .. ':' .. users, change)
  local size = redis.call('HSTRLEN', ghost_logs, digest)
  if users == 'records' and count == math.max(change, 0) and size > 0 then
    add_to_total(prefix .. 'record-ledger', change * size)
  end
  if count <= 0 then redis.call('HDEL', ghost_logs, digest .. ':' .. users) end
  local left = redis.call('HMGET', ghost_logs, digest .. ':rooms', digest .. ':records')
  if not (left[1] or left[2]) then redis.call('HDEL', ghost_logs, digest) end
end

-- Bring the ledger in line with an item's expiry and pins, or with its being gone.
local function reindex(key)
  local ledger, id = ledger_of(key)
  local size, rank, digests = entry(ledger, id)
  local expiry = redis.call('PEXPIRETIME', key)
  redis.call('ZREM', ledger .. ':ranks', id)
  redis.call('ZREM', ledger .. ':expiries', id)
  if not size then return end
  if expiry == -2 then
    redis.call('HDEL', ledger, id)
    redis.call('HDEL', pins, id)
    add_to_total(ledger, -size)
    for digest in string.gmatch(digests, '%S+') do count_user(digest, 'records', -1) end
  elseif expiry > 0 then
    redis.call('ZADD', ledger .. ':expiries', expiry, id)
    if holders(key) == '' then redis.call('ZADD', ledger .. ':ranks', rank, id) end
  end
end

local function enter(key, size, rank, digests)
  local ledger, id = ledger_of(key)
  add_to_total(ledger, size - (entry(ledger, id) or 0))
  redis.call('HSET', ledger, id, string.format('%d %d %s', size, rank, digests))
  reindex(key)
end
