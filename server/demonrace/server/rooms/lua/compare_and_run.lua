-- include commands
-- include snapshot
-- Run the commands from ARGV[3] on, if the room still has the revision that they were worked out from.
local room, revision, log_keys = KEYS[1], ARGV[1], ARGV[2]

local current = (redis.call('HGET', room, 'rev') or '') == revision
local done = current and run_commands(3) ~= STOP
return {done and 1 or 0, snapshot(room, log_keys)}
