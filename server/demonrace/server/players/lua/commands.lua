-- Stop unless a string has this digest. A missing one is empty.
function own.require_digest(key, digest)
  if redis.sha1hex(redis.call('GET', key) or '') ~= digest then return STOP end
end

function own.enter_player(key, recent, recent_bytes, tier, time, owner)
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
  if own[verb] then own[verb](key, player, name) else redis.call(verb, key, player, name) end
  local item, bytes = prefix .. 'name:' .. player, redis.call('HSTRLEN', key, player)
  if bytes == 0 then return end
  local _, old_tier, _, old_owner = entry(item)
  tier = math.max(tier, old_tier or 0)
  own.enter(item, MEMBER + allocated(bytes), tier, tier == KEPT and 0 or now(), old_owner or owner)
end

function own.evict_name(item, key, player, tier, time)
  return own.evict(item, tier, time) == 1 and redis.call('HDEL', key, player) or 0
end

function own.replace_field(key, field, value)
  if redis.call('HEXISTS', key, field) == 1 then redis.call('HSET', key, field, value) end
end
