#!lua flags=allow-oom
-- include compare_and_run
