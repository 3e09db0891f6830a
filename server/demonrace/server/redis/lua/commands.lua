-- The running of a list of commands. Each feature adds commands of its own to `own`.
local prefix = string.match(KEYS[1], '^.-}:')
local own = {}
-- A command gives this to leave out those that follow it.
local STOP = {}

-- From ARGV[at] on, each command is its number of words and then the words. Gives the last reply.
local function run_commands(at)
  local reply
  while ARGV[at] and reply ~= STOP do
    local last, command = at + ARGV[at], own[ARGV[at + 1]]
    if command then reply = command(unpack(ARGV, at + 2, last)) else reply = redis.call(unpack(ARGV, at + 1, last)) end
    at = last + 1
  end
  return reply
end
