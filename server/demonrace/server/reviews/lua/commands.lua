function own.enter_review(key, rank)
  enter(key, ENTRY + KEY + allocated(redis.call('STRLEN', key)), rank, '')
end
