-- `pins` has the words of those who have pinned each record. One that begins with + only has the record evicted last.
-- It stays when the record goes, to say who has the result.
local pins = prefix .. 'pins'

local function holders(key)
  return redis.call('HGET', pins, id_of(key)) or ''
end

-- The first character of a record is its tier while nobody has pinned it.
local function tier_of(key)
  local words = ' ' .. holders(key)
  if string.match(words, ' [^+]') then return KEPT end
  return words ~= ' ' and PRIZED or tonumber(redis.call('GETRANGE', key, 0, 0))
end

local function set_pin(key, holder, pinned)
  local words = {pinned and holder or nil}
  for other in string.gmatch(holders(key), '%S+') do
    if other ~= holder then words[#words + 1] = other end
  end
  if #words > 0 then redis.call('HSET', pins, id_of(key), table.concat(words, ' ')) else redis.call('HDEL', pins, id_of(key)) end
  amend(key, {tier = tier_of(key)})
end

function own.pin(key, holder)
  if string.sub(holder, 1, 1) == '+' or redis.call('EXISTS', key) == 1 then set_pin(key, holder, true) end
end

function own.unpin(key, holder)
  set_pin(key, holder, false)
end

-- The digests are of its ghosts' logs, which each record counts in full although they are stored once.
function own.enter_record(key, time, owner, ...)
  local bytes = redis.call('STRLEN', key)
  for _, digest in ipairs({...}) do bytes = bytes + redis.call('HSTRLEN', ghost_logs, digest) end
  own.enter(key, KEY + allocated(bytes), tier_of(key), time, owner)
end

function own.share_logs(_, ...)
  for _, digest in ipairs({...}) do count_user(digest, 'records', 1) end
end

-- Delete a record unless it is pinned. Gives 1 if this call did.
function own.evict_record(key, ...)
  if select(2, entry(key)) == KEPT then return 0 end
  if redis.call('UNLINK', key) == 1 then
    for _, digest in ipairs({...}) do count_user(digest, 'records', -1) end
  end
  return own.forget(key)
end
