#!lua flags=allow-oom
-- Pass on news that is not stored. Gives the time.
local room, inboxes, me, kind, code, body = KEYS[1], unpack(ARGV)
local time = now()
tell(redis.call('HGET', room, 'nodes'), inboxes, me, table.concat({kind, code, time, body}, ' '))
return time
