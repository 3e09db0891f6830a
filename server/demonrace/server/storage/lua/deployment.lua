#!lua flags=allow-oom
-- Note that a node has looked at the clock. Give the time, how far it has jumped, and what the deployment's nodes share.
local key, settings, overwrite, new_salt = KEYS[1], ARGV[1], ARGV[2] == '1', ARGV[3]
local jump_ms, period_ms = tonumber(ARGV[4]), tonumber(ARGV[5])
local time = now()

local stored = redis.call('HGET', key, 'settings')
if overwrite or not stored then redis.call('HSET', key, 'settings', settings) end

local seen, salted = unpack(redis.call('HMGET', key, 'seen', 'salted'))
local gap = time - (seen or time)
-- It is written seldom, so that an idle deployment's files do not grow.
if not seen or math.abs(gap) > jump_ms / 6 then redis.call('HSET', key, 'seen', time) end
local jump = math.abs(gap) > jump_ms and gap or 0
if jump ~= 0 then redis.call('HSET', key, 'steady_at', time + jump_ms) end

if not salted or math.abs(time - salted) > period_ms then
  redis.call('HSET', key, 'salt', new_salt, 'salted', time)
  redis.call('HINCRBY', key, 'period', 1)
end
return {time, jump, stored or settings, unpack(redis.call('HMGET', key, 'settings', 'steady_at', 'period', 'salt'))}
