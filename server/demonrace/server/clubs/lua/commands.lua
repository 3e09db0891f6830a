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

function own.clear_roster(roster, club)
  for _, person in ipairs(redis.call('ZRANGE', roster, 0, -1)) do own.dismiss(roster, club, person) end
end

-- Of the half who were seen longest ago, give the first who has a rating in neither copy of the tables, or else the first.
local function first_to_forget(roster, most, a, b)
  for rank = 0, most / 2 do
    local person = redis.call('ZRANGE', roster, rank, rank)[1]
    if redis.call('HEXISTS', a, 'skill:' .. person) + redis.call('HEXISTS', b, 'skill:' .. person) == 0 then return person end
  end
  return redis.call('ZRANGE', roster, 0, 0)[1]
end

function own.trim_roster(roster, club, most, ...)
  for _ = most + 1, redis.call('ZCARD', roster) do own.dismiss(roster, club, first_to_forget(roster, most, ...)) end
end
