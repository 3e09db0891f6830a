-- Put before every script.

local function now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- An open race has an expiry only once it has closed, and then a clock that is set back cannot open it again.
local function is_open(race)
  return now() < tonumber(redis.call('HGET', race, 'closes') or 0) and redis.call('PTTL', race) == -1
end

-- A room, any log that is named, and the closing time of any open race that the room is for, at one instant.
local function snapshot(room, log)
  local open = redis.call('HGET', room, 'open')
  local closes = open and redis.call('HGET', open, 'closes')
  return {now(), redis.call('HGETALL', room), log ~= '' and redis.call('GET', log) or '', closes or ''}
end

-- Send an update to the other nodes that have someone in the room.
local function publish(nodes, channels, me, update)
  for node in string.gmatch(nodes or '', '%S+') do
    if node ~= me then redis.call('SPUBLISH', channels .. node, update) end
  end
end
