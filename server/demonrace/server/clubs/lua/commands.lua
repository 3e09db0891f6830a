-- Forget the people at the foot of a season's table, beyond the most rows that it may have.
function own.trim_season(figures, order, first, last, most)
  for _, row in ipairs(redis.call('ZRANGE', order, first, last, 'BYSCORE', 'LIMIT', most, -1)) do
    redis.call('ZREM', order, row)
    redis.call('HDEL', figures, row, 'skill' .. string.match(row, ':.*'))
  end
end

function own.enrol(roster, club, person, time)
  redis.call('ZADD', roster, time, person)
  redis.call('ZADD', mentions, 0, person .. ' room ' .. club .. ' member')
end

function own.dismiss(roster, club, person)
  redis.call('ZREM', roster, person)
  redis.call('ZREM', mentions, person .. ' room ' .. club .. ' member')
end

function own.trim_roster(roster, club, most)
  for _, person in ipairs(redis.call('ZRANGE', roster, 0, -most - 1)) do own.dismiss(roster, club, person) end
end
