#!lua
-- Give the code of the room that a player is to go to. Asking again gives the same, until they say that it is `stale`.
local gathering, own = KEYS[1], KEYS[2]
local stale, fresh, seats, gather_ms, kept_ms = unpack(ARGV)

local code = redis.call('GET', own)
if code and code ~= stale then return code end

code = redis.call('HGET', gathering, 'code')
if not code or code == stale then
  code = fresh
  redis.call('HSET', gathering, 'code', code, 'places', seats)
  redis.call('PEXPIRE', gathering, gather_ms)
end
if redis.call('HINCRBY', gathering, 'places', -1) == 0 then redis.call('DEL', gathering) end
redis.call('SET', own, code, 'PX', kept_ms)
return code
