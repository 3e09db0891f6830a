-- Our commands for open races. Each takes the keys of one first, in the order of `store.Keys`.
-- include seal

-- What Redis spends on an open race besides its terms, on a run that is over besides its row, and on a run's room.
local OPEN_RACE, RUN, ROOM = 4000, 260, 3000

local function resize(key, bytes)
  local size, rank = entry(ledger_of(key))
  enter(key, (size or 0) + bytes, rank or 0, '')
end

-- Of several that make the same daily deal, the first wins.
function own.create_open_race(key, closings, id, terms, line, closes)
  if redis.call('HSETNX', key, 'terms', terms) == 0 then return end
  redis.call('HSET', key, 'line', line, 'closes', closes)
  redis.call('ZADD', closings, closes, id)
  resize(key, OPEN_RACE + allocated(#terms + #line))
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
  resize(key, RUN + ROOM)
end

-- A run with no sort_key stays off the standings. The score curves kept are the leader's and the latest three.
function own.end_run(key, runs, order, running, sealed, record, player, code, row, sort_key, curve)
  if redis.call('SREM', running, code) == 0 then return end
  redis.call('HSET', runs, player, row)
  own.pin(record, 'open')
  redis.call('SADD', sealed, select(2, ledger_of(record)))
  resize(key, allocated(#row) - ROOM)
  if sort_key == '' then return end
  redis.call('ZADD', order, sort_key, player)
  if curve == '' then return end
  redis.call('HSET', key, 'bar:' .. redis.call('HINCRBY', key, 'bars', 1) % 3, curve)
  if redis.call('ZRANGE', order, 0, 0)[1] == player then redis.call('HSET', key, 'bar:best', curve) end
end

-- The last step of closing. From here on the open race can expire, or be evicted.
function own.retire_open_race(key, runs, order, _, _, closings, id, rank, expiry_ms)
  redis.call('ZREM', closings, id)
  local size = entry(ledger_of(key))
  for _, each in ipairs({key, runs, order}) do redis.call('PEXPIRE', each, expiry_ms, 'NX') end
  if size then enter(key, size, rank, '') end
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

-- Enter a player's list of open races, or their streaks, in the ledger of histories.
function own.enter_player_list(key, rank)
  local sorted = string.match(key, ':open$')
  enter(key, ENTRY + KEY + (sorted and SORTED_SET + MEMBER * redis.call('ZCARD', key) or MEMBER), rank, '')
end
