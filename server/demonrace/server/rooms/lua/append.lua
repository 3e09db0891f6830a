#!lua flags=allow-oom
-- include other_nodes
-- Store a run of moves for each of several seats in one room. KEYS has their logs. ARGV has the names of each
-- seat's two fields, and then for each, "fence race seq" with a line for each move that follows that `seq`.
-- Gives each seat the time and order of its last move, or one word for why none was stored:
-- `closed` if the race, the seat or this connection's turn at it is over, and
-- `diverged` if the stored log is not the one that the moves were checked against.
local room, deadlines, seats = KEYS[1], KEYS[2], #KEYS - 2
local code, channels, me = ARGV[1], ARGV[2], ARGV[3]

local stored = redis.call('HMGET', room,
  'race', 'opens', 'closes', 'grace', 'order', 'clock', 'nodes', 'closer', unpack(ARGV, 4, 3 + 2 * seats))
local running, opens, closes, grace, order, clock, nodes, closer = unpack(stored, 1, 8)
opens, closes, order = tonumber(opens) or 0, tonumber(closes) or 0, tonumber(order) or 0
if closer then closes = math.min(closes, redis.call('HGET', closer, 'closes') or closes) end
-- Times never run against the order of acceptance, even if the clock is set back.
local time = math.max(now(), tonumber(clock) or opens)
local receipts, fields = {}, {}

local function set(name, value)
  fields[#fields + 1] = name
  fields[#fields + 1] = value
end

for seat = 1, seats do
  local writer_field, tally_field, run = ARGV[2 + 2 * seat], ARGV[3 + 2 * seat], ARGV[3 + 2 * seats + seat]
  local writer, tally = stored[7 + 2 * seat], stored[8 + 2 * seat] or '0 0 0 0 -'
  local fence, race, after = string.match(run, '^([^ ]+) ([^ ]+) (%d+)')

  if race ~= running then
    receipts[seat] = 'closed'
  elseif writer == fence and time < closes and string.match(tally, '^%d+') == after then
    local last_status
    for seq, score, status, stuck, move in string.gmatch(run, '\n(%d+) (%d+) (%l+) (%d) ([^\n]+)') do
      order, last_status = order + 1, status
      local entry = string.format('%d %d %s ', time - opens, order, score)
      tally = seq .. ' ' .. entry .. status .. ' ' .. stuck .. ' ' .. move
      redis.call('APPEND', KEYS[2 + seat], entry .. move .. '\n')
      if nodes ~= me then
        publish(nodes, channels, me, table.concat({'move', code, race, string.match(tally_field, ':(.*)'), tally}, ' '))
      end
    end
    set(tally_field, tally)
    if last_status ~= 'racing' then
      -- Only a seat's last move changes the revision. The deadline gets it noticed even if this node dies now.
      if last_status == 'won' then closes = math.min(closes, time + grace) end
      set('rev', fence .. order)
      set('closes', closes)
      redis.call('HDEL', room, writer_field)
      redis.call('ZADD', deadlines, 0, code)
    end
    receipts[seat] = {time - opens, order}
  else
    local stored_seq, stored_time, stored_order, stored_move = string.match(tally, '^(%d+) (%d+) (%d+) .* (%S+)$')
    local last_seq, last_move = string.match(run, '\n(%d+) [^\n]* (%S+)$')
    if stored_seq == last_seq and stored_move == last_move then
      receipts[seat] = {tonumber(stored_time), tonumber(stored_order)}
    else
      receipts[seat] = writer == fence and time < closes and 'diverged' or 'closed'
    end
  end
end

if fields[1] then
  redis.call('HSET', room, 'order', string.format('%d', order), 'clock', string.format('%d', time), unpack(fields))
end
return receipts
