#!lua flags=allow-oom
-- include commands
-- Run the commands from ARGV[2] on, if the club is still there and its seasons still have this revision.
local room, seasons, revision = KEYS[1], KEYS[2], ARGV[1]

if redis.call('EXISTS', room) == 0 or (redis.call('HGET', seasons, 'rev') or '') ~= revision then return 0 end
run_commands(2)
return 1
