#!lua flags=no-writes
-- The revision of each room of one partition that has a presence on this node.
local served, rooms = KEYS[1], ARGV[1]
local found = {}
for _, code in ipairs(redis.call('SMEMBERS', served)) do
  found[#found + 1] = {code, redis.call('HGET', rooms .. code, 'rev') or ''}
end
return found
