#!lua
-- include commands
-- include other_nodes
-- Store a line of chat, drop those that no longer fit, and pass it on. Gives the time.
local room, chat = unpack(KEYS)
local channels, me, code, body, max_lines, max_bytes = unpack(ARGV)
local time, nodes = now(), redis.call('HGET', room, 'nodes')
if not nodes then return time end

redis.call('LPUSH', chat, time .. ' ' .. body)
local kept, bytes, size = 0, 0, KEY
for _, line in ipairs(redis.call('LRANGE', chat, 0, max_lines - 1)) do
  bytes = bytes + #line
  if bytes <= tonumber(max_bytes) then kept, size = kept + 1, size + allocated(#line) end
end
redis.call('LTRIM', chat, 0, math.max(kept, 1) - 1)
own.enter(chat, size, IDLE, time, select(4, entry(room)) or '')
publish(nodes, channels, me, table.concat({'push', code, time, body}, ' '))
return time
