#!lua flags=no-writes
-- Give the names of the largest accounts, and the accounts.
local names = redis.call('ZRANGE', KEYS[1], 0, ARGV[1], 'REV')
return {names, #names > 0 and redis.call('HMGET', KEYS[2], unpack(names)) or {}}
