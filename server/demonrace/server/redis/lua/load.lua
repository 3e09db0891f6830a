#!lua flags=no-writes
return snapshot(KEYS[1], ARGV[1])
