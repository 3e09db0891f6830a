#!lua flags=no-writes
return now()
