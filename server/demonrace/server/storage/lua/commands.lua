-- The ledger of all that counts against the budget. An item is named as its key is, after the prefix.
-- `ledger` has each item's "size tier time owner". `accounts` has, for each owner and for ALL, the count and the bytes of
-- each tier and kind. `owners` has them by size, and `order` lists what can be evicted, for its owner and for ALL.
local ledger = prefix .. 'ledger'
local accounts, owners, order = ledger .. ':accounts', ledger .. ':owners', ledger .. ':order'
local ALL = '*'
local EXPENDABLE, IDLE, REPLAY, PRIZED, NEWCOMER, KEPT = 0, 1, 2, 3, 4, 5

-- Sizes are estimates, since some services forbid MEMORY USAGE: the bytes, an eighth more for the allocator's
-- rounding, and what Redis spends on a key, on a member of a set, and on an item in the ledger and in its order.
local KEY, MEMBER, ENTRY, ORDERED = 110, 90, 200, 320

local function allocated(bytes)
  return math.ceil(bytes * 9 / 8)
end

local function item_of(key)
  return string.sub(key, #prefix + 1)
end

-- Gives the size without the ledger's own part, the tier, the time and the owner.
local function entry(key)
  local size, tier, time, owner = string.match(redis.call('HGET', ledger, item_of(key)) or '', '(%d+) (%d) (%d+) (.*)')
  return tonumber(size), tonumber(tier), tonumber(time), owner
end

local function post(item, sign, size, tier, time, owner)
  local heading = tier .. string.match(item, '^[^:]*')
  size = size + ENTRY + (tier == KEPT and 0 or ORDERED)
  for _, name in ipairs(owner == '' and {ALL} or {ALL, owner}) do
    local account = cjson.decode(redis.call('HGET', accounts, name) or '{}')
    local count, bytes = unpack(account[heading] or {0, 0})
    account[heading] = count + sign > 0 and {count + sign, bytes + sign * size} or nil
    if next(account) then
      redis.call('HSET', accounts, name, cjson.encode(account))
      redis.call('ZINCRBY', owners, sign * size, name)
    else
      redis.call('HDEL', accounts, name)
      redis.call('ZREM', owners, name)
    end
    if tier ~= KEPT then
      local member = string.format('%s %d %014d %d %s', name, tier, time, size, item)
      if sign > 0 then redis.call('ZADD', order, 0, member) else redis.call('ZREM', order, member) end
    end
  end
end

-- Gives 1 if the item was in the ledger.
function own.forget(key)
  local size, tier, time, owner = entry(key)
  if not size then return 0 end
  post(item_of(key), -1, size, tier, time, owner)
  return redis.call('HDEL', ledger, item_of(key))
end

function own.enter(key, size, tier, time, owner)
  local text = string.format('%d %d %d %s', size, tier, time, owner)
  if redis.call('HGET', ledger, item_of(key)) == text then return end
  own.forget(key)
  redis.call('HSET', ledger, item_of(key), text)
  post(item_of(key), 1, tonumber(size), tonumber(tier), time, owner)
end

local function amend(key, change)
  local size, tier, time, owner = entry(key)
  if not size then return end
  own.enter(key, math.max(0, size + (change.bytes or 0)), change.tier or tier, change.time or time, change.owner or owner)
end

function own.enter_string(key, tier, time, owner)
  own.enter(key, KEY + allocated(redis.call('STRLEN', key)), tier, time, owner)
end

function own.restamp(key)
  amend(key, {time = now()})
end

function own.disown(key, owner)
  if select(4, entry(key)) == owner then amend(key, {owner = ''}) end
end

-- Delete an item and any further keys, if it still has this time and tier. Gives 1 if this call did.
-- Freeing a large table takes a while, and UNLINK has another thread do it.
function own.evict(key, tier, time, ...)
  local _, its_tier, its_time = entry(key)
  if its_tier ~= tonumber(tier) or its_time ~= tonumber(time) then return 0 end
  redis.call('UNLINK', key, ...)
  return own.forget(key)
end

-- Gives 1 if `node` has the lease. One that was taken while the clock was ahead lasts no longer than another.
function own.lease(key, node, ms)
  redis.call('SET', key, node, 'NX', 'PX', ms)
  redis.call('PEXPIRE', key, ms, 'LT')
  return redis.call('GET', key) == node and 1 or 0
end

function own.release(key, node)
  if redis.call('GET', key) == node then redis.call('DEL', key) end
end
