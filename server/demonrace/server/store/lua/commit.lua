#!lua
-- Run commands if the room still has the revision that they were worked out from.
-- From ARGV[3] on, each command is its number of words and then the words.
local room, revision, log = KEYS[1], ARGV[1], ARGV[2]

local current = (redis.call('HGET', room, 'rev') or '') == revision
local at = 3
while current and ARGV[at] do
  local last = at + ARGV[at]
  redis.call(unpack(ARGV, at + 1, last))
  at = last + 1
end
return {current and 1 or 0, snapshot(room, log)}
