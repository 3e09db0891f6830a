-- A room, the logs that are named, and any closing time that is kept outside the room, at one instant.
local function snapshot(room, log_keys)
  local closer = redis.call('HGET', room, 'closer')
  local closes = closer and redis.call('HGET', closer, 'closes')
  local logs = {}
  for key in string.gmatch(log_keys, '%S+') do logs[#logs + 1] = redis.call('GET', key) or '' end
  return {now(), redis.call('HGETALL', room), logs, closes or ''}
end
