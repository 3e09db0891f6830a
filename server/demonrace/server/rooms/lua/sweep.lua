#!lua flags=allow-oom
-- Show that this node is alive, and find the rooms of one partition that need looking at.
local deadlines, heartbeats, uncounted = unpack(KEYS)
local rooms, served_by, me, timeout = unpack(ARGV)
local time = now()

-- A room that was deleted from outside must not clog an index.
local function existing(codes, remove, index)
  local found = {}
  for _, code in ipairs(codes) do
    if redis.call('EXISTS', rooms .. code) == 1 then found[#found + 1] = code else redis.call(remove, index, code) end
  end
  return found
end

if redis.call('EXISTS', served_by .. me) == 1 then redis.call('ZADD', heartbeats, time, me) end

local abandoned = {}
for _, node in ipairs(redis.call('ZRANGE', heartbeats, '-inf', time - timeout, 'BYSCORE')) do
  local codes = existing(redis.call('SRANDMEMBER', served_by .. node, 50), 'SREM', served_by .. node)
  if #codes == 0 then redis.call('ZREM', heartbeats, node) else abandoned[#abandoned + 1] = {node, codes} end
end

local due = existing(redis.call('ZRANGE', deadlines, '-inf', time, 'BYSCORE', 'LIMIT', 0, 50), 'ZREM', deadlines)
local count = redis.call('ZCARD', deadlines) - redis.call('SCARD', uncounted)
return {time, count, due, abandoned}
