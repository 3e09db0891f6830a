#!lua flags=no-writes
-- include seal
-- An open race at one instant: a page of its standings, one player's run, and the runs between sort keys from ARGV[4] on.
local key, runs, order, running = unpack(KEYS)
local player, offset, count = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])

local terms, closes, entrants = unpack(redis.call('HMGET', key, 'terms', 'closes', 'entrants'))
if not terms then return {now()} end

local function place_of(sort_key)
  return 1 + redis.call('ZCOUNT', order, '-inf', '(' .. sort_key)
end

local rows, flat = {}, count > 0 and redis.call('ZRANGE', order, offset, offset + count - 1, 'WITHSCORES') or {}
for at = 1, #flat, 2 do
  local place = at == 1 and place_of(flat[2]) or flat[at + 1] == flat[at - 1] and rows[#rows][1] or offset + #rows + 1
  rows[#rows + 1] = {place, redis.call('HGET', runs, flat[at])}
end

local spread = {}
for at = 4, #ARGV - 1 do spread[#spread + 1] = redis.call('ZCOUNT', order, ARGV[at], '(' .. ARGV[at + 1]) end

local sort_key = redis.call('ZSCORE', order, player)
return {
  now(), terms, tonumber(closes), is_open(key) and 0 or 1, tonumber(entrants or 0), redis.call('SCARD', running),
  redis.call('ZCARD', order), rows, spread, redis.call('HGET', runs, player) or '', sort_key and place_of(sort_key) or 0,
}
