-- Each player's state, as `tokens.py` describes it.
local tokens = prefix .. 'tokens'

local function is_erased(player)
  return redis.call('HGET', tokens, player) == 'erased'
end

local function put_state(player, state, tier, owner)
  local item = prefix .. 'token:' .. player
  redis.call('HSET', tokens, player, state)
  own.enter(item, MEMBER + allocated(#state), tier, tier == KEPT and 0 or now(), select(4, entry(item)) or owner)
  return 1
end

-- These three give 1 if they did it.
function own.offer_token(_, player, current, new, wait_ms, owner)
  if string.match(redis.call('HGET', tokens, player) or current, '^%S+') ~= current then return 0 end
  return put_state(player, string.format('%s %s %d', current, new, now() + wait_ms), KEPT, owner)
end

function own.confirm_token(_, player, new)
  return string.match(redis.call('HGET', tokens, player) or '', ' (%S+) ') == new and put_state(player, new, KEPT, '') or 0
end

function own.set_token(_, player, new)
  return is_erased(player) and 0 or put_state(player, new, KEPT, '')
end

-- The mark lasts for as long as the name or the token would have. Nothing is stored for the player after it.
function own.erase_player(names, player)
  local name, token = prefix .. 'name:' .. player, prefix .. 'token:' .. player
  put_state(player, 'erased', math.max(NEWCOMER, select(2, entry(name)) or 0, select(2, entry(token)) or 0), '')
  redis.call('HDEL', names, player)
  own.forget(name)
end

-- Stop unless a string has this digest. A missing one is empty.
function own.require_digest(key, digest)
  if redis.sha1hex(redis.call('GET', key) or '') ~= digest then return STOP end
end

function own.enter_player(key, recent, recent_bytes, tier, time, owner)
  if is_erased(id_of(key)) then return redis.call('DEL', key) end
  own.enter(key, KEY + allocated(redis.call('STRLEN', key) - recent_bytes), tier, time, owner)
  if recent_bytes ~= '0' then own.enter(recent, allocated(recent_bytes), REPLAY, time, owner) end
end

function own.evict_player(key, recent, tier, time)
  local evicted = own.evict(key, tier, time)
  if evicted == 1 then own.forget(recent) end
  return evicted
end

-- Set a name with HSET, HSETNX or replace_field. Once it has been KEPT it stays so, since a lasting result may show it.
function own.put_name(key, verb, player, name, tier, owner)
  if is_erased(player) then return end
  if own[verb] then own[verb](key, player, name) else redis.call(verb, key, player, name) end
  local item, bytes = prefix .. 'name:' .. player, redis.call('HSTRLEN', key, player)
  if bytes == 0 then return end
  local _, old_tier, _, old_owner = entry(item)
  tier = math.max(tier, old_tier or 0)
  own.enter(item, MEMBER + allocated(bytes), tier, tier == KEPT and 0 or now(), old_owner or owner)
end

function own.evict_field(item, key, player, tier, time)
  return own.evict(item, tier, time) == 1 and redis.call('HDEL', key, player) or 0
end

function own.replace_field(key, field, value)
  if redis.call('HEXISTS', key, field) == 1 then redis.call('HSET', key, field, value) end
end

function own.set_banned(key, version, verb, player)
  if redis.call(verb, key, player) == 1 then redis.call('INCR', version) end
end
