#!lua flags=allow-oom
return run_commands(1)
