#!lua flags=no-writes
return is_open(KEYS[1]) and 1 or 0
