#!lua flags=allow-oom
-- Pass on a push that is not stored. Gives the time.
local room, inboxes, me, code, body = KEYS[1], unpack(ARGV)
local time = now()
tell(redis.call('HGET', room, 'nodes'), inboxes, me, table.concat({'push', code, time, body}, ' '))
return time
