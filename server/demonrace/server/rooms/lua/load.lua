#!lua flags=no-writes
-- include snapshot
return snapshot(KEYS[1], ARGV[1])
