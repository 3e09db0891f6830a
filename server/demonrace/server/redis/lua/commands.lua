-- Commands of our own, and the running of a list of commands.
local own = {}
-- A command gives this to leave out those that follow it.
local STOP = {}

-- Sizes are estimates, since some services forbid MEMORY USAGE: the bytes, an eighth more for the allocator's
-- rounding, and what Redis spends on a key, on a sorted set and its members, and on an entry in a ledger.
local ENTRY, KEY, SORTED_SET, MEMBER = 420, 160, 760, 90
local RANKS_PER_WORTH, PEOPLE = 1e13, 2

local function allocated(bytes)
  return math.ceil(bytes * 9 / 8)
end

function own.hold_log(key, digest, packed)
  redis.call('HSETNX', key, digest, packed)
  count_user(digest, 'rooms', 1)
end

function own.release_log(_, digest)
  count_user(digest, 'rooms', -1)
end

function own.enter_record(key, rank, holder, ...)
  redis.call('HSET', pins, select(2, ledger_of(key)), holder)
  for _, digest in ipairs({...}) do count_user(digest, 'records', 1) end
  enter(key, ENTRY + KEY + allocated(redis.call('STRLEN', key)), rank, table.concat({...}, ' '))
end

function own.enter_review(key, rank)
  enter(key, ENTRY + KEY + allocated(redis.call('STRLEN', key)), rank, '')
end

-- A history keeps the highest worth that it has had. One from data format 1 is taken to have the highest of all.
function own.enter_history(key, rank, totals, ...)
  local size, bytes = ENTRY, redis.call('STRLEN', totals)
  if bytes > 0 then size = size + KEY + allocated(bytes) end
  for _, set in ipairs({key, ...}) do
    local lines = redis.call('ZRANGE', set, 0, -1)
    if #lines > 0 then size = size + KEY + SORTED_SET + MEMBER * #lines + allocated(#table.concat(lines)) end
  end
  local _, old = entry(ledger_of(key))
  old = old or redis.call('ZCARD', key) > 1 and PEOPLE * RANKS_PER_WORTH or 0
  local time = math.max(rank % RANKS_PER_WORTH, old % RANKS_PER_WORTH)
  local highest = math.max(rank, old)
  enter(key, size, highest - highest % RANKS_PER_WORTH + time, '')
end

-- Set a string, if it still has this digest. A missing one is empty. Gives 1 if it was set.
function own.swap(key, digest, value, expiry_ms)
  if redis.sha1hex(redis.call('GET', key) or '') ~= digest then return 0 end
  redis.call('SET', key, value, 'PX', expiry_ms)
  return 1
end

-- Give the holders of a record but for one.
local function others(key, holder)
  local found = {}
  for other in string.gmatch(holders(key), '%S+') do
    if other ~= holder then found[#found + 1] = other end
  end
  return found
end

function own.pin(key, holder)
  if redis.call('EXISTS', key) == 0 then return end
  redis.call('HSET', pins, select(2, ledger_of(key)), table.concat({holder, unpack(others(key, holder))}, ' '))
  redis.call('PERSIST', key)
  reindex(key)
end

function own.unpin(key, holder, expiry_ms)
  local left, _, id = others(key, holder), ledger_of(key)
  if #left > 0 then
    redis.call('HSET', pins, id, table.concat(left, ' '))
  else
    redis.call('HDEL', pins, id)
    redis.call('PEXPIRE', key, expiry_ms, 'NX')
  end
  reindex(key)
end

-- Delete an item, with any further keys, unless it is pinned. Gives 1 if this call deleted it.
-- Freeing a large open race's standings takes a while, and UNLINK has another thread do it.
function own.evict(key, ...)
  local deleted = holders(key) == '' and redis.call('UNLINK', key, ...) or 0
  reindex(key)
  return math.min(deleted, 1)
end

-- Enter a club's member. Beyond the most that it may have, the one who was seen longest ago goes.
function own.enrol(names, seen, player, name, time, most)
  redis.call('HSET', names, player, name)
  redis.call('ZADD', seen, time, player)
  for _, oldest in ipairs(redis.call('ZRANGE', seen, 0, -most - 1)) do
    redis.call('HDEL', names, oldest)
    redis.call('ZREM', seen, oldest)
  end
end

-- Forget the people at the foot of a season's table, beyond the most rows that it may have.
function own.trim_season(figures, order, first, last, most)
  for _, row in ipairs(redis.call('ZRANGE', order, first, last, 'BYSCORE', 'LIMIT', most, -1)) do
    redis.call('ZREM', order, row)
    redis.call('HDEL', figures, row, 'skill' .. string.match(row, ':.*'))
  end
end

-- From ARGV[at] on, each command is its number of words and then the words. Gives the last reply.
local function run_commands(at)
  local reply
  while ARGV[at] and reply ~= STOP do
    local last, command = at + ARGV[at], own[ARGV[at + 1]]
    if command then reply = command(unpack(ARGV, at + 2, last)) else reply = redis.call(unpack(ARGV, at + 1, last)) end
    at = last + 1
  end
  return reply
end
