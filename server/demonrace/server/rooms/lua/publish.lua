#!lua flags=allow-oom
-- include other_nodes
-- Pass on a push that is not stored. Gives the time.
local room, channels, me, code, body = KEYS[1], unpack(ARGV)
local time = now()
publish(redis.call('HGET', room, 'nodes'), channels, me, table.concat({'push', code, time, body}, ' '))
return time
