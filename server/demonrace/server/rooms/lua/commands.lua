-- The ghosts' logs, which are stored once for all that use them.
local ghost_logs = prefix .. 'ghost-logs'

-- Count one user more or less of a log, which goes with the last. Gives how many of that kind it has now.
local function count_user(digest, users, change)
  local count = redis.call('HINCRBY', ghost_logs, digest .. ':' .. users, change)
  if count <= 0 then redis.call('HDEL', ghost_logs, digest .. ':' .. users) end
  local left = redis.call('HMGET', ghost_logs, digest .. ':rooms', digest .. ':records')
  if not (left[1] or left[2]) then redis.call('HDEL', ghost_logs, digest) end
  return count
end

function own.hold_log(key, digest, packed)
  redis.call('HSETNX', key, digest, packed)
  count_user(digest, 'rooms', 1)
end

function own.release_log(_, digest)
  count_user(digest, 'rooms', -1)
end
