-- The ghosts' logs, which are stored once for all that use them.
local ghost_logs = prefix .. 'ghost-logs'

-- Count one user more or less of a log, which goes with the last. Gives how many of that kind it has now.
local function count_user(digest, users, change)
  local count = redis.call('HINCRBY', ghost_logs, digest .. ':' .. users, change)
  if count <= 0 then redis.call('HDEL', ghost_logs, digest .. ':' .. users) end
  local left = redis.call('HMGET', ghost_logs, digest .. ':rooms', digest .. ':records')
  if not (left[1] or left[2]) then redis.call('HDEL', ghost_logs, digest) end
  return count
end

function own.hold_log(key, digest, packed)
  redis.call('HSETNX', key, digest, packed)
  count_user(digest, 'rooms', 1)
end

function own.release_log(_, digest)
  count_user(digest, 'rooms', -1)
end

-- A room's list of races is an item of its own, with the room's tier and owner.
function own.enter_room(item, lines, size, tier, time, owner)
  own.enter(item, size, tier, time, owner)
  if string.match(item, '}:room:') then own.enter(lines, entry(lines) or 0, tier, time, owner) end
end

local function size_of_line(line, weight)
  return weight * (MEMBER + allocated(#line))
end

function own.drop_lines(key, first, last, weight)
  local bytes = 0
  for _, line in ipairs(redis.call('ZRANGE', key, first, last, 'BYSCORE')) do bytes = bytes + size_of_line(line, weight) end
  if redis.call('ZREMRANGEBYSCORE', key, first, last) > 0 then amend(key, {bytes = -bytes}) end
end

-- Enter a race or replace its line. Unless `kept` is 0, only so many of the latest stay.
function own.put_line(key, number, line, kept, weight)
  own.drop_lines(key, number, number, weight)
  redis.call('ZADD', key, number, line)
  amend(key, {bytes = size_of_line(line, weight)})
  if kept ~= '0' then own.drop_lines(key, 0, number - kept, weight) end
end

function own.make_due(deadlines)
  for _, code in ipairs(redis.call('ZRANGE', deadlines, 0, -1)) do redis.call('ZADD', deadlines, 0, code) end
end

-- The index that `store/mentions.py` describes.
local mentions, MENTION = prefix .. 'mentions', 130

local function id_of(key)
  return string.match(key, '[^:]*$')
end

-- A line of chat is its time and then its message.
local function speaker_of(line)
  return string.match(line, '"player":"([^"]*)"'), string.match(line, '^%d+')
end

local function mention_of(chat, line)
  local player, at = speaker_of(line)
  return table.concat({player, 'room', id_of(chat), at}, ' ')
end

local function size_of_chat(line)
  return MENTION + allocated(#line)
end

-- Delete the lines that a player said at a time. An empty word stands for any. Gives how many went.
function own.delete_chat(chat, player, at)
  local count, bytes = 0, 0
  for _, line in ipairs(redis.call('LRANGE', chat, 0, -1)) do
    local said_by, said_at = speaker_of(line)
    if (player == '' or player == said_by) and (at == '' or at == said_at) then
      redis.call('LREM', chat, 1, line)
      redis.call('ZREM', mentions, mention_of(chat, line))
      count, bytes = count + 1, bytes + size_of_chat(line)
    end
  end
  if redis.call('EXISTS', chat) == 1 then amend(chat, {bytes = -bytes}) else own.forget(chat) end
  return count
end
