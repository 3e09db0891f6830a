-- Keep a player's name, unless one from a later time has been kept. It is idempotent.
function own.seed_name(names, times, player, name, time)
  local later = redis.call('ZADD', times, 'GT', 'CH', time, player) == 1
  redis.call(later and 'HSET' or 'HSETNX', names, player, name)
end
