-- Enter a club's member. Beyond the most that it may have, the one who was seen longest ago goes.
function own.enrol(names, seen, player, name, time, most)
  redis.call('HSET', names, player, name)
  redis.call('ZADD', seen, time, player)
  for _, oldest in ipairs(redis.call('ZRANGE', seen, 0, -most - 1)) do
    redis.call('HDEL', names, oldest)
    redis.call('ZREM', seen, oldest)
  end
end

-- Forget the people at the foot of a season's table, beyond the most rows that it may have.
function own.trim_season(figures, order, first, last, most)
  for _, row in ipairs(redis.call('ZRANGE', order, first, last, 'BYSCORE', 'LIMIT', most, -1)) do
    redis.call('ZREM', order, row)
    redis.call('HDEL', figures, row, 'skill' .. string.match(row, ':.*'))
  end
end
