#!lua flags=allow-oom,allow-cross-slot-keys
-- Make a write for WAIT to wait for. Any of the keys will do, and a cluster refuses one whose slot is on the move.
local reply
for _, key in ipairs(ARGV) do
  reply = redis.pcall('SET', key, '', 'PX', 60000)
  if not reply.err then break end
end
return reply
