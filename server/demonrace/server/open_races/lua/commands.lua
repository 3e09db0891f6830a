-- Our commands for open races. Each takes the keys of one first, in the order of `store.Keys`.
-- include seal

-- What Redis spends on an open race besides its terms, and on a run that is over besides its row.
local OPEN_RACE, RUN = 800, 300
-- Each run's record, and the open race and player that have its result.
local run_records = prefix .. 'run-records'

-- Gives the mention of whoever opened a race, if anyone did.
local function opener_of(key)
  local opener = cjson.decode(redis.call('HGET', key, 'terms') or '{}').opener
  return type(opener) == 'string' and opener .. ' open ' .. id_of(key)
end

function own.replace_terms(key, terms)
  if redis.call('EXISTS', key) == 1 then redis.call('HSET', key, 'terms', terms) end
end

-- Of several that make the same daily deal, the first wins.
function own.create_open_race(key, closings, id, terms, line, closes, owner)
  if redis.call('HSETNX', key, 'terms', terms) == 0 then return end
  if opener_of(key) then redis.call('ZADD', mentions, 0, opener_of(key)) end
  redis.call('HSET', key, 'line', line, 'closes', closes)
  redis.call('ZADD', closings, closes, id)
  own.enter(key, OPEN_RACE + allocated(#terms + #line), KEPT, now(), owner)
end

function own.close_open_race(key, closings, id)
  if not is_open(key) then return end
  redis.call('HSET', key, 'closes', now())
  redis.call('ZADD', closings, 0, id)
end

-- This comes first in the commit that makes a run's room, and stops it unless the player may enter.
function own.begin_run(key, runs, _, running, _, player, code, counted)
  if not is_open(key) or redis.call('HSETNX', runs, player, code) == 0 then return STOP end
  redis.call('SADD', running, code)
  redis.call('HINCRBY', key, 'entrants', counted)
end

-- A run with no sort_key stays off the standings. The score curves kept are the leader's and the latest three.
function own.end_run(key, runs, order, running, sealed, record, player, code, row, sort_key, curve)
  if redis.call('SREM', running, code) == 0 then return end
  redis.call('HSET', runs, player, row)
  own.pin(record, 'open')
  redis.call('SADD', sealed, id_of(record))
  redis.call('HSET', run_records, id_of(record), id_of(key) .. ' ' .. player)
  -- Nobody can fill the opener's share by entering. While the race is open, the sealed record is in the entrant's.
  local owner = select(4, entry(key))
  local item = owner == select(4, entry(record)) and key or prefix .. 'standings:' .. id_of(key)
  if not entry(item) then own.enter(item, 0, KEPT, 0, '') end
  amend(item, {bytes = RUN + allocated(#row)})
  if sort_key == '' then return end
  redis.call('ZADD', order, sort_key, player)
  if curve == '' then return end
  redis.call('HSET', key, 'bar:' .. redis.call('HINCRBY', key, 'bars', 1) % 3, curve)
  if redis.call('ZRANGE', order, 0, 0)[1] == player then redis.call('HSET', key, 'bar:best', curve) end
end

-- The last step of closing. What only a run needs goes, and so may the whole race if it has no standings.
function own.retire_open_race(key, _, order, _, _, closings, id, closes)
  redis.call('ZREM', closings, id)
  if redis.call('EXISTS', key) == 0 or redis.call('HSETNX', key, 'retired', 1) == 0 then return end
  local bytes = allocated(redis.call('HSTRLEN', key, 'line'))
  redis.call('HDEL', key, 'line', 'bars', 'bar:best', 'bar:0', 'bar:1', 'bar:2')
  amend(key, {bytes = -bytes, time = closes, tier = redis.call('EXISTS', order) == 1 and KEPT or EXPENDABLE})
end

function own.delete_open_race(key, ...)
  if opener_of(key) then redis.call('ZREM', mentions, opener_of(key)) end
  redis.call('UNLINK', key, ...)
  own.forget(prefix .. 'standings:' .. id_of(key))
  return own.forget(key)
end

-- Count a day, by its number, into the streak of a game that is within `gap` days of it. It is idempotent.
-- The two streaks before that one are kept too, so that a day from a wrong clock takes nothing away.
function own.add_day(key, game, day, gap)
  local current, others = nil, {}
  for last, length in string.gmatch(redis.call('HGET', key, game) or '', '(%d+) (%d+)') do
    if not current and math.abs(day - last) <= tonumber(gap) then
      current = day - last > 0 and string.format('%d %d', day, length + 1) or last .. ' ' .. length
    elseif #others < 2 then
      others[#others + 1] = last .. ' ' .. length
    end
  end
  redis.call('HSET', key, game, table.concat({current or day .. ' 1', unpack(others)}, ' '))
end

-- Enter a player's list of open races, or their streaks. It has `tier` once they have come back on another day.
function own.enter_player_list(key, tier, time, owner)
  local _, old_tier, old_time = entry(key)
  local came_back = old_tier and (old_tier ~= NEWCOMER or math.floor(old_time / 864e5) ~= math.floor(time / 864e5))
  local members = redis.call(string.match(key, ':open$') and 'ZCARD' or 'HLEN', key)
  own.enter(key, KEY + 40 * members, came_back and tier or NEWCOMER, time, owner)
end
