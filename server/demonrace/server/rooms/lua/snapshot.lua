-- A room, any log that is named, and any closing time that is kept outside the room, at one instant.
local function snapshot(room, log)
  local closer = redis.call('HGET', room, 'closer')
  local closes = closer and redis.call('HGET', closer, 'closes')
  return {now(), redis.call('HGETALL', room), log ~= '' and redis.call('GET', log) or '', closes or ''}
end
