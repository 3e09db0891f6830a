-- Put before every script.

local function now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- A room and, if a log is named, that log, as they are at one instant.
local function snapshot(room, log)
  return {now(), redis.call('HGETALL', room), log ~= '' and redis.call('GET', log) or ''}
end

-- Send news to the other nodes that have someone in the room.
local function tell(nodes, inboxes, me, news)
  for node in string.gmatch(nodes or '', '%S+') do
    if node ~= me then redis.call('SPUBLISH', inboxes .. node, news) end
  end
end
