#!lua flags=allow-oom
-- include commands
return run_commands(1)
