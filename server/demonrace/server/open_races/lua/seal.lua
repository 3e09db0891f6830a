-- Once an open race is retired, a clock that is set back cannot open it again.
local function is_open(race)
  local closes, retired = unpack(redis.call('HMGET', race, 'closes', 'retired'))
  return now() < tonumber(closes or 0) and not retired
end
