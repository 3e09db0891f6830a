#!lua flags=no-writes
-- include seal
return is_open(KEYS[1]) and 1 or 0
