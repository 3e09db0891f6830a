#!lua flags=allow-oom
-- include commands
-- Forget items that have expired. Give the ledger's total, and the rank, id and size of its lowest items.
local kind, count = ARGV[1], ARGV[2]
local ledger = prefix .. kind .. '-ledger'

for _, id in ipairs(redis.call('ZRANGE', ledger .. ':expiries', '-inf', now(), 'BYSCORE', 'LIMIT', 0, 100)) do
  reindex(prefix .. kind .. ':' .. id)
end

local lowest = {}
for _, id in ipairs(redis.call('ZRANGE', ledger .. ':ranks', '-inf', '+inf', 'BYSCORE', 'LIMIT', 0, count)) do
  local size, rank = entry(ledger, id)
  if size then lowest[#lowest + 1] = {rank, id, size} else redis.call('ZREM', ledger .. ':ranks', id) end
end
return {tonumber(redis.call('HGET', ledger, 'total') or 0), lowest}
