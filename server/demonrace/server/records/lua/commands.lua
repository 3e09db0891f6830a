-- include ledger

function own.enter_record(key, rank, holder, ...)
  redis.call('HSET', pins, select(2, ledger_of(key)), holder)
  for _, digest in ipairs({...}) do count_log(digest, 1) end
  enter(key, ENTRY + KEY + allocated(redis.call('STRLEN', key)), rank, table.concat({...}, ' '))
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
-- Freeing a large table takes a while, and UNLINK has another thread do it.
function own.evict(key, ...)
  local deleted = holders(key) == '' and redis.call('UNLINK', key, ...) or 0
  reindex(key)
  return math.min(deleted, 1)
end
