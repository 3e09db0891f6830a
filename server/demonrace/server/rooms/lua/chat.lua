#!lua
-- include commands
-- include other_nodes
-- Store a line of chat, drop those that no longer fit, and pass it on. Gives the time.
local room, chat = unpack(KEYS)
local channels, me, code, body, max_lines, max_bytes = unpack(ARGV)
local time, nodes = now(), redis.call('HGET', room, 'nodes')
if not nodes then return time end

redis.call('LPUSH', chat, time .. ' ' .. body)
redis.call('ZADD', mentions, 0, mention_of(chat, time .. ' ' .. body))
local kept, bytes, size = 0, 0, KEY
for at, line in ipairs(redis.call('LRANGE', chat, 0, -1)) do
  bytes = bytes + #line
  if at == 1 or (at <= tonumber(max_lines) and bytes <= tonumber(max_bytes)) then
    kept, size = kept + 1, size + size_of_chat(line)
  else
    redis.call('ZREM', mentions, mention_of(chat, line))
  end
end
redis.call('LTRIM', chat, 0, kept - 1)
own.enter(chat, size, IDLE, time, select(4, entry(room)) or '')
publish(nodes, channels, me, table.concat({'push', code, time, body}, ' '))
return time
