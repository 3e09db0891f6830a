#!lua flags=no-writes
-- include seal
-- An open race at one instant: a page of its standings, one player's run, and the runs between sort keys from ARGV[4] on.
-- Those in the set KEYS[6], if there is one, are left out of it all.
local key, runs, order, running, _, banned = unpack(KEYS)
local player, offset, count = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])

local terms, closes, entrants = unpack(redis.call('HMGET', key, 'terms', 'closes', 'entrants'))
if not terms then return {now()} end

local left_out, hidden = {}, banned and redis.call('ZINTER', 2, order, banned, 'WEIGHTS', 1, 0, 'WITHSCORES') or {}
local start = offset
for at = 1, #hidden, 2 do
  left_out[hidden[at]] = tonumber(hidden[at + 1])
  if redis.call('ZRANK', order, hidden[at]) <= start then start = start + 1 end
end

local function runs_between(least, below)
  local found = redis.call('ZCOUNT', order, least, '(' .. below)
  for _, sort_key in pairs(left_out) do
    if sort_key >= tonumber(least) and sort_key < tonumber(below) then found = found - 1 end
  end
  return found
end

local function place_of(sort_key)
  return 1 + runs_between(0, sort_key)
end

local rows, last = {}, nil
local flat = count > 0 and redis.call('ZRANGE', order, start, start + count + #hidden / 2 - 1, 'WITHSCORES') or {}
for at = 1, #flat, 2 do
  if #rows < count and not left_out[flat[at]] then
    local sort_key = flat[at + 1]
    local place = not last and place_of(sort_key) or sort_key == last and rows[#rows][1] or offset + #rows + 1
    rows[#rows + 1], last = {place, redis.call('HGET', runs, flat[at])}, sort_key
  end
end

local spread = {}
for at = 4, #ARGV - 1 do spread[#spread + 1] = runs_between(ARGV[at], ARGV[at + 1]) end

local sort_key = not left_out[player] and redis.call('ZSCORE', order, player)
return {
  now(), terms, tonumber(closes), is_open(key) and 0 or 1, tonumber(entrants or 0) - #hidden / 2,
  redis.call('SCARD', running), redis.call('ZCARD', order) - #hidden / 2, rows, spread,
  redis.call('HGET', runs, player) or '', sort_key and place_of(sort_key) or 0,
}
