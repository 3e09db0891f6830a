-- The ledgers of what counts against the memory budget, one for each kind of item.
-- A ledger has a `total` and, for each id, "size rank digests". Its two indexes give the ids by rank and by expiry.
local pins = prefix .. 'pins'

-- Sizes are estimates, since some services forbid MEMORY USAGE: the bytes, an eighth more for the allocator's
-- rounding, and what Redis spends on a key, on a sorted set and its members, and on an entry in a ledger.
local ENTRY, KEY, SORTED_SET, MEMBER = 420, 160, 760, 90
local RANKS_PER_PRIORITY = 1e13

local function allocated(bytes)
  return math.ceil(bytes * 9 / 8)
end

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

-- Those who have pinned a record.
local function holders(key)
  local _, id = ledger_of(key)
  return redis.call('HGET', pins, id) or ''
end

-- Count one record more or less with a ghost's log, which is in the total while any has it.
local function count_log(digest, change)
  local size = redis.call('HSTRLEN', ghost_logs, digest)
  if count_user(digest, 'records', change) == math.max(change, 0) and size > 0 then
    add_to_total(prefix .. 'record-ledger', change * size)
  end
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
    for digest in string.gmatch(digests, '%S+') do count_log(digest, -1) end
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
