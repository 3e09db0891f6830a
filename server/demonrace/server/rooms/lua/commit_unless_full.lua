#!lua
-- A full Redis refuses a script that has no flags.
-- include compare_and_run
