-- Forget the people at the foot of a season's table, beyond the most rows that it may have.
function own.trim_season(figures, order, first, last, most)
  for _, row in ipairs(redis.call('ZRANGE', order, first, last, 'BYSCORE', 'LIMIT', most, -1)) do
    redis.call('ZREM', order, row)
    redis.call('HDEL', figures, row, 'skill' .. string.match(row, ':.*'))
  end
end
