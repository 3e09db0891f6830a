#!lua flags=allow-oom
-- include commands
-- If the string KEYS[1] is ARGV[1], set it to ARGV[2] and run the commands that follow. A missing one is empty.
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2])
run_commands(3)
return 1
