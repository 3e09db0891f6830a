#!lua
-- Redis refuses this script while it is full.
return 1
