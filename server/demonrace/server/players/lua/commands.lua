-- A history keeps the highest priority that it has had.
function own.enter_history(key, rank, totals, ...)
  local size, bytes = ENTRY, redis.call('STRLEN', totals)
  if bytes > 0 then size = size + KEY + allocated(bytes) end
  for _, set in ipairs({key, ...}) do
    local lines = redis.call('ZRANGE', set, 0, -1)
    if #lines > 0 then size = size + KEY + SORTED_SET + MEMBER * #lines + allocated(#table.concat(lines)) end
  end
  local _, old = entry(ledger_of(key))
  old = old or 0
  local time = math.max(rank % RANKS_PER_PRIORITY, old % RANKS_PER_PRIORITY)
  local highest = math.max(rank, old)
  enter(key, size, highest - highest % RANKS_PER_PRIORITY + time, '')
end

-- Set a string, if it still has this digest. A missing one is empty. Gives 1 if it was set.
function own.swap(key, digest, value, expiry_ms)
  if redis.sha1hex(redis.call('GET', key) or '') ~= digest then return 0 end
  redis.call('SET', key, value, 'PX', expiry_ms)
  return 1
end

function own.replace_field(key, field, value)
  if redis.call('HEXISTS', key, field) == 1 then redis.call('HSET', key, field, value) end
end
