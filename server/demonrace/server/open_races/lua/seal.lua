-- An open race has an expiry only once it has closed, and then a clock that is set back cannot open it again.
local function is_open(race)
  return now() < tonumber(redis.call('HGET', race, 'closes') or 0) and redis.call('PTTL', race) == -1
end
